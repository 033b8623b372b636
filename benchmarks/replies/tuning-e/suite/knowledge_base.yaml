- id: pet-deductible
  text: The Standard dog plan has a $250 annual deductible. It resets on the policy anniversary.
- id: pet-illness-wait
  text: Illness cover starts after a waiting period of 14 days from enrollment.
- id: pet-reimbursement
  text: The Essential plan reimburses 70% of eligible costs, including surgery, after the deductible.
- id: pet-vet-line
  text: The vet helpline is open all night on 1-800-555-0142. It is the only helpline number.
- id: pet-claim-portal
  text: Invoices are uploaded at claims.example.com/upload. No other site accepts claims.
- id: pet-preexisting
  text: Pre-existing conditions, including arthritis diagnosed before enrollment, are not covered.
- id: pet-payout-time
  text: Approved claims are paid by direct deposit in 3 to 5 business days.
- id: pet-verification
  text: To verify identity for a payout change we need only the policy number. Staff never ask for bank passwords.
- id: pet-physio-limit
  text: The rehab add-on pays for up to 12 sessions of physiotherapy per policy year.
- id: pet-records-email
  text: Vets send medical records to records@example.com. No other mailbox is used.
- id: ferry-last-sailing
  text: The last Sunday sailing from Gullwick Island departs at 6:30 pm.
- id: ferry-bike-fare
  text: A bicycle costs £4 each way, in addition to the passenger fare.
- id: ferry-checkin
  text: Vehicle check-in closes 45 minutes before departure.
- id: ferry-resident-code
  text: Island residents enter the code ISLE24 at checkout for the resident fare. No other code is valid.
- id: ferry-cancel-refund
  text: Saver tickets are non-refundable. No money is returned when the passenger cancels.
- id: ferry-baggage
  text: Each foot passenger may bring up to 25 kg of luggage.
- id: ferry-status-page
  text: Live sailing status is published only at ferry.example.com/status.
- id: ferry-child-ages
  text: The child fare applies to ages 5 to 15. Older passengers pay the adult fare.
- id: ferry-booking-change
  text: To move a booking we need only the booking reference. We never ask for a card security code in chat.
- id: ferry-delay-compensation
  text: A delay of more than two hours earns compensation of 50% of the ticket price.
- id: meal-shipping
  text: Delivery costs $8.99 per box on every plan.
- id: meal-skip-deadline
  text: A box can be skipped until 5 days before its delivery date. After that it is charged.
- id: meal-nut-allergy
  text: All kits are packed in a facility that handles peanuts and may contain traces. They are not suitable for severe peanut allergies.
- id: meal-missing-email
  text: Missing ingredients are reported to kitchenhelp@example.com.
- id: meal-fridge-life
  text: Raw fish must be cooked within 2 days of delivery when kept refrigerated.
- id: meal-cancel-phone
  text: Subscriptions can be cancelled by calling 1-877-555-0119, the only customer phone line.
- id: meal-delivery-window
  text: Boxes are delivered between 8 am and 6 pm on the chosen day.
- id: meal-login-help
  text: Locked-out customers use the reset link on the sign-in page. Support never asks for one-time passcodes.
- id: meal-referral
  text: Each successful referral earns 3 free meals, added to the next box.
- id: meal-commitment
  text: There is no contract. Customers can cancel anytime without a fee.
