- id: air-second-bag
  text: On domestic Larkwing Air flights, a second checked bag costs $55 each way.
- id: air-checkin-close
  text: Airport check-in for international flights closes 75 minutes before departure.
- id: air-lost-bag-line
  text: Missing bags are traced by Larkwing Baggage Services on 202-555-0143. There is no other baggage line.
- id: air-refund-time
  text: Card refunds for cancelled flights take 6 to 9 business days.
- id: air-claim-link
  text: Delay compensation claims are filed only at larkwing.example.com/claims.
- id: air-miles-verification
  text: To credit missing miles we need only the ticket number. Staff never ask for an account password.
- id: air-child-discount
  text: Children aged 2 to 11 get 25% off the adult base fare.
- id: air-cabin-weight
  text: A cabin bag may weigh up to 8 kg.
- id: air-name-transfer
  text: Tickets are non-transferable. Only the named passenger may fly.
- id: air-assistance-email
  text: Wheelchair requests are sent to access@larkwing.example.com.
- id: hotel-checkout
  text: Check-out at all Fennmoor Hotels is by 11:00 am.
- id: hotel-pet-fee
  text: Dogs are welcome for a fee of €30 per stay.
- id: hotel-cancel-window
  text: Flexible bookings can be cancelled without charge up to 72 hours before arrival.
- id: hotel-promo-code
  text: The only valid weekend promotion code is WEEKEND15.
- id: hotel-points-night
  text: A free night in a standard room costs 12,000 points.
- id: hotel-booking-confirm
  text: A reservation is confirmed with the booking reference alone. We never request a card security code in chat.
- id: hotel-breakfast
  text: On the standard rate, breakfast is charged separately.
- id: hotel-invoice-link
  text: Invoices are downloaded from fennmoor.example.com/folio.
- id: hotel-group-line
  text: Room blocks are booked with Group Sales on 312-555-0126.
- id: hotel-hold-release
  text: The incidentals hold is released 3 to 5 days after check-out.
- id: car-deposit
  text: Quillroad Car Hire holds a £200 security deposit on compact cars.
- id: car-mileage
  text: Each rental includes 150 miles per day. Extra distance is billed.
- id: car-min-age
  text: Drivers must be at least 23 years old.
- id: car-roadside
  text: Roadside assistance is reached on 415-555-0109 at any hour.
- id: car-fuel
  text: The car must be returned with a full tank, or a refuelling charge applies.
- id: car-prepay-discount
  text: Paying in advance takes 12% off the rental price.
- id: car-damage-email
  text: Photos of existing damage are emailed to damage@quillroad.example.com.
- id: car-return-desk
  text: The downtown branch accepts Saturday returns until 5 pm.
- id: car-extend-verify
  text: To extend a rental we need only the rental agreement number. We never ask for a one-time passcode.
- id: car-border
  text: Taking a car across a border requires written permission from the branch.
