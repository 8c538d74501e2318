id: abu-al-wafa-al-buzjani
name:
  ar: أبو الوفاء البوزجاني
  en: Abu al-Wafa al-Buzjani
  translit: Abū al-Wafāʼ al-Būzjānī
born: 328
died: 387 or 388
prominence: 3
regions:
  - iraq
aliases:
  full:
    - محمد بن محمد بن يحيى
ids:
  tdv: ebul-vefa-el-buzcani
review:
  status: model-labelled
