id: abu-hurayra
name:
  ar: أبو هريرة
  en: Abu Hurayra
  translit: Abū Hurayrah
died: 57 or 58
prominence: 5
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - عبد الرحمن بن صخر
  nisba:
    - الدوسي
ids:
  tdv: ebu-hureyre
sources:
  - work: tdv
    at: ebu-hureyre
    for:
      - name
    says:
      died: 58
review:
  status: model-labelled
