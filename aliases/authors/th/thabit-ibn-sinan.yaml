id: thabit-ibn-sinan
name:
  ar: ثابت بن سنان
  en: Thabit ibn Sinan
  translit: Thābit ibn Sinān
died: 365 or 363
prominence: 2
fields:
  - historian
  - physician
regions:
  - iraq
aliases:
  full:
    - ثابت بن سنان بن ثابت بن قرة
  kunya:
    - أبو الحسن
  nisba:
    - الحراني
ids:
  tdv: sabit-b-sinan
sources:
  - work: kahhala
    at: 3/100
    for:
      - name
    says:
      died: 363
  - work: hadiyya
    at: 1/248
    for:
      - name
    says:
      died: 365
  - work: tdv
    at: sabit-b-sinan
    for:
      - name
    says:
      died: 365
review:
  status: model-labelled
