id: abu-al-qasim-ibn-al-arif
name:
  ar: أبو القاسم ابن العريف
  en: Abu al-Qasim Ibn al-Arif
  translit: Abū al-Qāsim Ibn al-ʻArīf
died: 390
prominence: 1
fields:
  - grammarian
regions:
  - andalus
aliases:
  known-as:
    - ابن العريف
  full:
    - الحسين بن الوليد بن نصر
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 4/67
    for:
      - name
      - died
  - work: hadiyya
    at: 1/306
    for:
      - name
      - died
review:
  status: model-labelled
