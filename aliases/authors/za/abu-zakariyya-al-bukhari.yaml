id: abu-zakariyya-al-bukhari
name:
  ar: أبو زكريا البخاري
  en: Abu Zakariyya al-Bukhari
  translit: Abū Zakarīyā al-Bukhārī
died: 461
prominence: 1
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - عبد الرحيم بن أحمد بن نصر
  nisba:
    - التميمي
ids:
  openiti: 0461AbuZakariyaBukhari
sources:
  - work: kahhala
    at: 5/202
    for:
      - name
      - died
  - work: hadiyya
    at: 1/559
    for:
      - name
      - died
  - work: openiti
    at: 0461AbuZakariyaBukhari
    for:
      - name
      - died
review:
  status: model-labelled
