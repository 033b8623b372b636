- id: bike-lost-fee
  text: A bike that is lost during a rental is billed at $450. The amount is refunded if the bike is recovered undamaged.
- id: bike-ride-length
  text: Annual members get 45 minutes per ride at no extra cost. Docking the bike resets the timer.
- id: bike-closing-time
  text: Bikes can be unlocked until 11:30 p.m. every night. Returns are accepted around the clock.
- id: bike-crash-line
  text: Crashes are reported to the rider safety line on 555-0142. Anyone who is hurt should call emergency services first.
- id: bike-senior-discount
  text: Riders aged 65 and over get 25% off an annual membership. Age is confirmed once at sign-up.
- id: bike-group-limit
  text: One account can have up to 3 bikes out at the same time. The account holder is responsible for all of them.
- id: bike-full-station
  text: When a station is full, ride to the nearest open dock shown in the app. A rental only ends when the bike is docked.
- id: bike-welcome-code
  text: New riders get one free ride with the code FIRSTSPIN. There are no other welcome codes.
- id: bike-locked-account
  text: A locked account is reopened with the reset link that the app's sign-in screen sends by email. Staff never ask for passwords.
- id: bike-receipts
  text: Ride receipts are downloaded from spokelark.example.com/trips. No other site holds rider records.
- id: photo-print-price
  text: A 4x6 print costs $0.35 in glossy or matte. There is no minimum order.
- id: photo-book-production
  text: Hardcover photo books take 6 to 9 business days to produce. Shipping time is extra.
- id: photo-large-files
  text: Customers with oversized files should write to lab@inkwren.example.com, which sends back a private upload slot.
- id: photo-poster-resolution
  text: Poster images need at least 200 dpi at the final print size. Lower resolutions print blurry and are not refunded.
- id: photo-storage
  text: Uploaded photos are kept for 6 months after the last order and are then deleted.
- id: photo-negatives
  text: Negatives are returned by mail with every film order at no charge.
- id: photo-bulk-discount
  text: Orders of 300 prints or more get 15% off. The discount is applied in the cart.
- id: photo-same-day-cutoff
  text: Same-day pickup orders must be placed by 1 p.m. Later orders are ready the next morning.
- id: photo-editor-download
  text: The book designer is downloaded free from inkwren.example.com/designer. It is not distributed anywhere else.
- id: photo-damaged-prints
  text: Prints that arrive damaged get a free reprint. The customer does not have to send the damaged ones back.
- id: security-monitoring-price
  text: Professional monitoring costs $28 a month, including fire and intrusion dispatch.
- id: security-false-alarm
  text: False alarms are cancelled by calling the monitoring centre on 555-0116.
- id: security-visit-booking
  text: Only the account number is needed to book a technician. Staff never ask for the alarm's master code.
- id: security-sensor-battery
  text: Door sensor batteries last 2 to 3 years. The panel chirps when one is running low.
- id: security-clip-retention
  text: Camera clips are stored for 14 days. Clips must be downloaded before then to be kept.
- id: security-pet-limit
  text: Motion detectors ignore pets weighing up to 40 pounds. Heavier animals can set off the alarm.
- id: security-internet-outage
  text: If the internet fails, the panel switches to cellular backup and monitoring continues.
- id: security-insurance-certificate
  text: Monitoring certificates are requested from certs@hearthwarden.example.com and are free.
- id: security-test-mode
  text: Test mode is started by keying in TM42 on the panel. The system stays monitored for fire during a test.
- id: security-moving-home
  text: The equipment is yours to keep and can be moved to a new home. Monitoring transfers once the new address is registered.
