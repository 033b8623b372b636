- id: cu-overdraft-fee
  text: Larkhollow Credit Union charges an overdraft fee of $18 per item paid. Items that are declined carry no fee.
- id: cu-check-hold
  text: Checks deposited through the mobile app are available after 2 business days. Keep the paper check until the deposit posts.
- id: cu-certificate-rate
  text: The 12-month share certificate earns 3.85% APY. Dividends are credited monthly.
- id: cu-lost-card
  text: Lost or stolen cards are blocked by calling the card desk at 202-555-0142. The desk is open around the clock.
- id: cu-online-banking
  text: Members sign in to online banking at secure.larkhollow.example.com. There is no other sign-in site.
- id: cu-locked-account
  text: A locked account is reopened with the Restore Access button on the sign-in page. Staff never ask for a PIN or password.
- id: cu-wire-cutoff
  text: Domestic wires requested by 3:30 p.m. on a business day go out the same day. Later requests go out the next business day.
- id: cu-auto-loan-payoff
  text: Auto loans have no prepayment penalty. Members owe only the principal and the interest accrued to the payoff date.
- id: cu-mortgage-closing
  text: Mortgages usually close 30 to 45 days after a complete application. Appraisal delays can extend this.
- id: cu-joint-owner
  text: To add a joint owner, both people must visit a branch with photo ID. The change cannot be made remotely.
- id: gym-joining-fee
  text: Brindlepeak Fitness charges a one-time joining fee of $49. It is collected with the first month's dues.
- id: gym-cancellation-notice
  text: Memberships can be cancelled with 14 days of notice. Notice can be given at the front desk or in the app.
- id: gym-guest-passes
  text: Every member receives 4 guest passes per year. Each pass admits one guest for one day.
- id: gym-promo-code
  text: The free first month is claimed with the code FIRSTREP at checkout. No other promotion code is valid.
- id: gym-medical-freeze
  text: Doctor's notes for a medical freeze go to freeze@brindlepeak.example.com. Dues pause from the day the note arrives.
- id: gym-sunday-closing
  text: All clubs close at 7 pm on Sundays. Members must be out of the changing rooms by closing time.
- id: gym-kids-room
  text: The supervised playroom takes children aged 3 to 9 years. A parent must stay in the club.
- id: gym-club-access
  text: A standard membership admits the member to any location in the chain. No booking or surcharge is needed.
- id: gym-senior-discount
  text: Members aged 65 and over get 15% off monthly dues. Proof of age is shown once at the desk.
- id: gym-update-card
  text: Payment cards are changed under Wallet in the Brindlepeak app. Staff never take card details in chat.
- id: power-unit-rate
  text: Quillmere Energy's fixed plan costs 14.2 cents per kWh. The rate is held for the length of the contract.
- id: power-outage-line
  text: Outages are reported to the fault line at 312-555-0116, which is staffed at all hours.
- id: power-pay-online
  text: Bills are paid online at quillmere.example.com/pay. We use no third-party payment sites.
- id: power-off-peak
  text: Off-peak pricing runs from 11 pm to 6 am every day. All other hours are billed at the peak rate.
- id: power-baseline-allowance
  text: The first 350 kWh each month are billed at the lower tier. Use above that is billed at the higher tier.
- id: power-payment-due
  text: Payment is due 21 days after the bill date. A late fee is added after that.
- id: power-deposit-payment
  text: The security deposit is added to your first bill and paid with it. Nothing is collected up front.
- id: power-solar-application
  text: Solar export applications are emailed to solar@quillmere.example.com with the installer's certificate attached.
- id: power-new-connection
  text: A standard new residential connection costs $1,150, including the meter.
- id: power-meter-swap
  text: An adult must be present for the whole smart meter installation. The installer needs to check the supply indoors.
