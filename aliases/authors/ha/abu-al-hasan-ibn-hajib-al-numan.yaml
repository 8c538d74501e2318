id: abu-al-hasan-ibn-hajib-al-numan
name:
  ar: أبو الحسن ابن حاجب النعمان
  en: Abu al-Hasan Ibn Hajib al-Nu'man
born: 340
died: 423
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  known-as:
    - ابن حاجب النعمان
  full:
    - علي بن عبد العزيز بن إبراهيم
  kunya:
    - أبو الحسن
sources:
  - work: kahhala
    at: 7/122
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/687
    for:
      - name
      - born
      - died
review:
  status: model-labelled
