id: abu-sahl-al-nili
name:
  ar: أبو سهل النيلي
  en: Abu Sahl al-Nili
  translit: Abū Sahl al-Nīlī
died: 5th century
prominence: 1
fields:
  - physician
regions:
  - khurasan
aliases:
  full:
    - سعيد بن عبد العزيز
sources:
  - work: openiti
    at: 0410AbuSahlNili
    for:
      - name
review:
  status: model-labelled
