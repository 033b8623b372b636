- id: rail-change-fee
  text: Changing an Advance ticket costs £10 per ticket, plus any difference in fare.
- id: rail-delay-claim
  text: Delay compensation must be claimed within 28 days of the journey.
- id: rail-lost-property
  text: The lost property office is reached on 202-555-0116. It has no other phone
    line.
- id: rail-railcard-discount
  text: The Senior Railcard takes 30% off standard and first class fares.
- id: rail-gate-close
  text: Sleeper boarding gates close 20 minutes before departure.
- id: rail-refund-link
  text: Refunds for unused tickets are requested at rail.example.com/refunds. No outside
    site handles refunds.
- id: rail-offpeak-start
  text: On weekdays, Off-Peak tickets are valid on trains departing from 9:30 am.
- id: rail-bikes
  text: For full-size bikes on intercity trains, a reservation is required. Reservations
    are free.
- id: rail-account-verification
  text: To find a season ticket, support needs only the photocard number. Support
    never asks for a bank card PIN.
- id: rail-child-ages
  text: Child fares apply to ages 5 to 15. Younger children travel free.
- id: optician-eye-test
  text: A standard eye test costs $29, including retinal photography.
- id: optician-lead-time
  text: Varifocal glasses are ready for collection in 7 to 10 working days.
- id: optician-prescription-email
  text: Outside prescriptions should be emailed to rx@optics.example.com.
- id: optician-second-pair-code
  text: The code for the second-pair offer is TWOPAIR25. No other code is valid.
- id: optician-frame-warranty
  text: Frames are guaranteed against manufacturing faults for 24 months from collection.
- id: optician-lens-trial
  text: The free contact lens trial includes 5 pairs of daily lenses.
- id: optician-adjustments
  text: Frame adjustments are free of charge at any branch.
- id: optician-saturday-hours
  text: All branches close at 5 pm on Saturdays.
- id: optician-order-status
  text: Order checks need only the order reference. Staff never ask for the account
    password.
- id: optician-deposit
  text: A deposit of 20% is taken when glasses are ordered. The balance is due on
    collection.
- id: backup-retention
  text: Deleted files can be recovered for 60 days, after which they are purged.
- id: backup-free-storage
  text: The free plan includes 10 GB of storage.
- id: backup-family-price
  text: The Family plan costs €12.50 a month and covers five computers.
- id: backup-installer
  text: The desktop app is downloaded only from backup.example.com/download.
- id: backup-key-support
  text: For a failed restore, support needs only the diagnostic log. Support never
    asks for the private encryption key.
- id: backup-cancel
  text: After cancellation, backups become read-only and can still be downloaded.
- id: backup-emergency-line
  text: The urgent restore line is 415-555-0142.
- id: backup-maintenance
  text: Weekly maintenance runs on Sundays from 02:00 to 04:00 UTC.
- id: backup-encryption
  text: Backups are end-to-end encrypted, so staff cannot read them.
- id: backup-region
  text: All customer data is stored in Ireland.
