id: ibn-hajib-al-numan
name:
  ar: ابن حاجب النعمان
  en: Ibn Hajib al-Nu'man
  translit: Ibn Ḥājib al-Nuʻmān
died: 351
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - عبد العزيز بن إبراهيم
  kunya:
    - أبو الحسين
sources:
  - work: kahhala
    at: 5/239
    for:
      - name
      - died
  - work: hadiyya
    at: 1/577
    for:
      - name
review:
  status: model-labelled
