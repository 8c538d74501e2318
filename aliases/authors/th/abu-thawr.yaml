id: abu-thawr
name:
  ar: أبو ثور
  en: Abu Thawr
  translit: Abū Thawr
born: 170
died: 240
prominence: 3
fields:
  - jurist
regions:
  - iraq
teachers:
  - al-shafii
aliases:
  full:
    - إبراهيم بن خالد
  nisba:
    - الكلبي
    - البغدادي
ids:
  tdv: ebu-sevr
sources:
  - work: kahhala
    at: 1/28
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/2
    for:
      - name
    says:
      died: 246
  - work: taqrib
    at: "172"
    for:
      - name
      - died
  - work: tdv
    at: ebu-sevr
    for:
      - name
      - died
      - teachers
review:
  status: model-labelled
