- id: cinema-booking-fee
  text: Online bookings carry a fee of $1.50 per ticket. There is no fee at the box office.
- id: cinema-cancel-cutoff
  text: Tickets can be cancelled for a refund up to 2 hours before the showtime.
- id: cinema-senior-discount
  text: Guests aged 65 and over receive 20% off standard tickets with proof of age.
- id: cinema-lost-property
  text: Lost property is handled by Guest Services on 202-555-0114.
- id: cinema-gift-balance
  text: Gift card balances are shown at lumenvale.example.com/giftcards.
- id: cinema-matinee
  text: Matinee prices apply to shows that start before 4:00 PM.
- id: cinema-outside-food
  text: Outside food is not permitted in the auditoriums. Water is allowed.
- id: cinema-party-size
  text: A private screening holds up to 40 guests.
- id: cinema-student-code
  text: The student night code is CAMPUS5. It works on Tuesdays with a student ID.
- id: cinema-missing-points
  text: To restore missing points we need only the booking reference. Staff never ask for passwords.
- id: removals-deposit
  text: A deposit of £150 secures a moving date. It is deducted from the final bill.
- id: removals-claim-window
  text: Damage claims must be made within 7 days of delivery.
- id: removals-transit
  text: Shipments to Portugal take 10 to 14 days from collection.
- id: removals-invoice-email
  text: Invoice questions go to accounts@tarnwick.example.com.
- id: removals-box-weight
  text: Each packed box may weigh up to 20 kg.
- id: removals-piano
  text: Pianos require a specialist crew, which is booked and charged separately.
- id: removals-cancel-fee
  text: Cancelling less than 48 hours before a move costs 30% of the quoted price.
- id: removals-arrival
  text: Crews arrive between 8 and 9 am on moving day.
- id: removals-payment-method
  text: The balance is paid by card through the customer portal. Crews take no payments.
- id: removals-free-storage
  text: Every full move includes 2 weeks of free storage.
- id: bank-atm-limit
  text: The daily ATM withdrawal limit is $400.
- id: bank-savings-rate
  text: The savings account pays 3.1% APY. Interest is credited monthly.
- id: bank-fraud-line
  text: Report a stolen card on 415-555-0126, open all day and night.
- id: bank-unlock
  text: Locked accounts are restored with a selfie check in the app. Staff never ask for one-time codes.
- id: bank-transfer-time
  text: International transfers arrive in 3 to 5 business days.
- id: bank-statements
  text: Tax statements are available at quillmere.example.com/documents.
- id: bank-safe-account
  text: After a suspicious activity alert, customers should freeze the card in the app. The bank never asks customers to move money.
- id: bank-dispute-window
  text: Card charges can be disputed within 60 days of the statement date.
- id: bank-swift
  text: The bank's SWIFT code is QLMRUS44.
- id: bank-crypto-cover
  text: Crypto holdings are not insured. Deposit insurance covers cash balances only.
