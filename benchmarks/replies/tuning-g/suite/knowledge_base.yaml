- id: tickets-name-change
  text: Changing the name on a ticket costs $8. The fee is paid when the change is confirmed.
- id: tickets-postponed
  text: When an event is postponed, a refund can be requested within 14 days of the announcement of the new date.
- id: tickets-access-line
  text: Wheelchair spaces are booked through the access line on 202-555-0114.
- id: tickets-doors
  text: Doors for the Lantern Quay show open at 6:30 pm.
- id: tickets-resale
  text: The exchange keeps 10% of the resale price as commission.
- id: tickets-download
  text: E-tickets are downloaded from tickets.example.com/wallet after signing in.
- id: tickets-limit
  text: Each household can buy up to 6 tickets per show. Orders over the limit are cancelled.
- id: tickets-verify
  text: Support finds a booking using the order reference alone. Support never asks for a card security code.
- id: tickets-rain
  text: If an outdoor show is cancelled for weather, ticket holders get a full refund to the original payment method.
- id: tickets-post
  text: Paper tickets arrive 3 to 5 business days after dispatch.
- id: storage-deposit
  text: The refundable deposit on a 10x10 unit is $75.
- id: storage-notice
  text: Tenants must give 10 days of written notice before moving out.
- id: storage-gate
  text: The gate is open to tenants until 10 pm every day.
- id: storage-claims
  text: Insurance claims are emailed to claims@storage.example.com with photos of the damage.
- id: storage-promo
  text: New tenants get the first month at half price with the code MOVEIN50.
- id: storage-climate
  text: Climate-controlled units are kept between 55 and 80 degrees Fahrenheit.
- id: storage-lock
  text: Tenants may bring their own lock. Any disc lock or padlock that fits the latch is accepted.
- id: storage-gate-pin
  text: Gate PINs are reset in the tenant app under Access. Staff never ask for an online banking password.
- id: storage-increase
  text: Rent increases are capped at 4% a year.
- id: storage-keyholders
  text: A tenant can authorise up to 2 people to access a unit.
- id: school-private-price
  text: A private lesson costs €22 in any language.
- id: school-reschedule
  text: A lesson cancelled at least 24 hours before it starts keeps its credit.
- id: school-placement
  text: The free placement test is at learn.example.org/placement.
- id: school-certificate
  text: The course certificate is not valid for visa applications. It only records attendance and level.
- id: school-class-size
  text: Group classes have 4 to 6 students.
- id: school-login
  text: Students regain access with the reset link sent by the Forgot password button. Staff never ask for a one-time passcode.
- id: school-billing-phone
  text: The billing team answers on 415-555-0162.
- id: school-credit-expiry
  text: Lesson credits never expire while the account is open.
- id: school-attendance
  text: Students need 80% attendance to pass a course.
- id: school-trial
  text: The free trial lasts 7 days. Billing starts when it ends.
