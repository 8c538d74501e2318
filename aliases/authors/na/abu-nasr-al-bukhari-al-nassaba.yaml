id: abu-nasr-al-bukhari-al-nassaba
name:
  ar: أبو نصر البخاري النسابة
  en: Abu Nasr al-Bukhari al-Nassaba
  translit: Abū Naṣr al-Bukhārī al-Nassābah
died: 4th century
prominence: 1
fields:
  - genealogist
aliases:
  full:
    - سهل بن عبد الله
ids:
  openiti: 0341AbuNasrBukhari
sources:
  - work: openiti
    at: 0341AbuNasrBukhari
    for:
      - name
review:
  status: model-labelled
