id: abu-al-wafa-al-buzjani
name:
  ar: أبو الوفاء البوزجاني
  en: Abu al-Wafa al-Buzjani
  translit: Abū al-Wafāʼ al-Būzjānī
born: 328
died: 387 or 388
prominence: 3
fields:
  - mathematician
  - astronomer
regions:
  - iraq
aliases:
  full:
    - محمد بن محمد بن يحيى
ids:
  tdv: ebul-vefa-el-buzcani
sources:
  - work: kahhala
    at: 11/309
    for:
      - name
  - work: hadiyya
    at: 2/55
    for:
      - name
      - born
    says:
      died: 388
  - work: tdv
    at: ebul-vefa-el-buzcani
    for:
      - name
    says:
      died: 388
review:
  status: model-labelled
