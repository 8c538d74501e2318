id: abu-hurayra
name:
  ar: أبو هريرة
  en: Abu Hurayra
  translit: Abū Hurayrah
died: 57 or 58
prominence: 5
regions:
  - hijaz
aliases:
  full:
    - عبد الرحمن بن صخر
  nisba:
    - الدوسي
ids:
  tdv: ebu-hureyre
review:
  status: model-labelled
