- id: food-small-order
  text: Orders under the restaurant minimum carry a small-order fee of $2.50. It is
    shown at checkout.
- id: food-missing-items
  text: Missing items must be reported within 48 hours of delivery.
- id: food-refund-time
  text: Card refunds arrive in 3 to 5 business days.
- id: food-member-discount
  text: Nibblo Plus members get 5% off pickup orders.
- id: food-chat-hours
  text: Live chat closes at 11 pm every night.
- id: food-allergy-line
  text: The food safety line is 202-555-0114.
- id: food-courier-signup
  text: Couriers apply at riders.example.com/apply. There is no other application
    site.
- id: food-first-order-code
  text: New customers can use the code FIRSTBITE for free delivery on their first
    order.
- id: food-address-change
  text: Change the address by tapping Edit Delivery on the order screen. Support never
    asks for a card security code.
- id: food-alcohol-id
  text: For alcohol orders the recipient must show photo ID to the courier. Alcohol
    is never left unattended.
- id: home-deductible
  text: The deductible for burst pipe claims is $750.
- id: home-theft-deadline
  text: Theft claims must be filed within 30 days of discovering the loss.
- id: home-adjuster-wait
  text: An adjuster visits within 2 to 4 days of the report.
- id: home-alarm-discount
  text: A monitored alarm earns a 12% premium discount.
- id: home-vacancy
  text: Full cover continues while the home is unoccupied for up to 45 nights in a
    row.
- id: home-claims-email
  text: Claim photos go to claims@example.com.
- id: home-emergency-line
  text: The emergency repair line is 312-555-0126, open all day and night.
- id: home-flood
  text: River flooding is excluded from the standard policy. A separate flood policy
    is required.
- id: home-policy-copy
  text: Policy documents can be downloaded from the Documents tab of the online account.
    Staff never ask for an account password.
- id: home-cancel-refund
  text: Customers who cancel mid-term receive a prorated refund of the unused premium.
- id: games-drift-repair
  text: Out-of-warranty stick drift repair costs $19.99 per controller.
- id: games-warranty
  text: Refurbished consoles have a 12-month warranty.
- id: games-device-limit
  text: One account can be linked to 3 consoles at a time.
- id: games-restocking
  text: Opened consoles are subject to a 10% restocking fee.
- id: games-preorder-pickup
  text: Launch-day preorder collection starts at 9 am.
- id: games-firmware
  text: Recovery firmware is available only at support.example.com/firmware.
- id: games-locked-account
  text: Locked accounts are recovered with the reset link sent by email. Staff never
    ask for two-factor backup codes.
- id: games-tradein-code
  text: The trade-in bonus code is SWAP-2040.
- id: games-digital-refund
  text: Digital games that have not been downloaded qualify for a full refund to the
    original payment method.
- id: games-region
  text: Vexel consoles are region-free and play discs from any country.
