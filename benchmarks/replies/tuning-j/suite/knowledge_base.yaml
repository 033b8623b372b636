- id: pharmacy-cold-shipping
  text: Overnight cold-pack shipping costs $8.50 per order, however many refrigerated medicines are in the box.
- id: pharmacy-refill-lead
  text: Refills should be ordered 14 days before the current supply runs out, to allow for prescriber approval and postage.
- id: pharmacy-pharmacist-line
  text: Pharmacists take medication questions on 800-555-0142. It is our only clinical line.
- id: pharmacy-supply-discount
  text: A 90-day supply of a generic medicine costs 15% less than three monthly fills.
- id: pharmacy-rx-upload
  text: Prescription photos are uploaded at pharmacy.example.com/upload. No other site accepts them on our behalf.
- id: pharmacy-identity
  text: A transfer is verified with the patient's date of birth. We never ask for a Social Security number.
- id: pharmacy-returns
  text: Dispensed medication cannot be returned, even when unopened. Unwanted medicine should go to a local take-back point.
- id: pharmacy-standard-delivery
  text: New prescriptions sent by standard delivery arrive in 4 to 6 business days.
- id: pharmacy-first-order-code
  text: New patients can use the code WELLSTART10 on their first order. There are no other new-patient codes.
- id: pharmacy-dispatch-cutoff
  text: Orders placed by 1:30 p.m. Eastern on a weekday ship the same day.
- id: courier-included-cover
  text: Every parcel includes loss cover of up to $100. Higher cover must be bought at booking.
- id: courier-weight-limit
  text: The standard service accepts parcels of up to 25 kg. Heavier items must go by freight.
- id: courier-claims-email
  text: Damage photos and the tracking number should be emailed to claims@courier.example.com.
- id: courier-depot-hold
  text: The depot holds an undelivered parcel for 7 days, then returns it to the sender.
- id: courier-redelivery
  text: Redelivery is free of charge and can be booked from the tracking page.
- id: courier-saturday-hours
  text: Saturday deliveries are made from 9 a.m. to 1 p.m. only.
- id: courier-collection-id
  text: To collect a parcel, the recipient shows photo ID. Staff never ask for payment card details.
- id: courier-fuel-surcharge
  text: The domestic fuel surcharge is 6.5% of the base shipping rate.
- id: courier-signature
  text: A signature is required for every Secure Express parcel. If nobody can sign, it goes back to the depot.
- id: courier-customs-payment
  text: Customs duty is paid online at courier.example.com/duties, using the tracking number.
- id: streaming-premium-price
  text: The Premium plan costs $16.99 a month, with no ads.
- id: streaming-simultaneous
  text: The Standard plan streams on 2 screens at the same time.
- id: streaming-trial
  text: The free trial lasts 10 days. Billing starts automatically when it ends.
- id: streaming-cancellation
  text: There is no cancellation fee. Access continues until the end of the paid month.
- id: streaming-account-recovery
  text: Locked-out members request a reset link from the sign-in page. Support never asks for any password.
- id: streaming-download-expiry
  text: A downloaded title expires 48 hours after playback first starts.
- id: streaming-4k-speed
  text: Streaming in 4K needs a connection of at least 20 Mbps.
- id: streaming-billing-phone
  text: Billing support is on 877-555-0119. Duplicate charges are refunded once confirmed.
- id: streaming-student-offer
  text: Verified students activate the student plan with the code CAMPUS-24.
- id: streaming-refund-timing
  text: Approved refunds reach the original payment method in 3 to 5 business days.
