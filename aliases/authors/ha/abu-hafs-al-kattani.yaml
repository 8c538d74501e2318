id: abu-hafs-al-kattani
name:
  ar: أبو حفص الكتاني
  en: Abu Hafs al-Kattani
  translit: Abū Ḥafṣ al-Kattānī
died: 390
prominence: 1
fields:
  - reciter
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عمر بن إبراهيم بن أحمد
ids:
  openiti: 0390AbuHafsKattani
sources:
  - work: openiti
    at: 0390AbuHafsKattani
    for:
      - name
      - died
review:
  status: model-labelled
