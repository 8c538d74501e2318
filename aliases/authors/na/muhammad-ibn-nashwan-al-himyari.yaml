id: muhammad-ibn-nashwan-al-himyari
name:
  ar: محمد بن نشوان الحميري
  en: Muhammad ibn Nashwan al-Himyari
died: 610
prominence: 1
fields:
  - philologist
regions:
  - yemen
aliases:
  full:
    - محمد بن نشوان بن سعيد بن نشوان
  nisba:
    - الحميري
    - اليمني
    - الصبري
sources:
  - work: kahhala
    at: 12/76
    for:
      - name
      - died
  - work: hadiyya
    at: 2/109
    for:
      - name
      - died
review:
  status: model-labelled
