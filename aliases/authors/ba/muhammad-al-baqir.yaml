id: muhammad-al-baqir
name:
  ar: محمد الباقر
  en: Muhammad al-Baqir
  translit: Muḥammad al-Bāqir
died: about 114
prominence: 4
regions:
  - hijaz
aliases:
  known-as:
    - الباقر
  full:
    - محمد بن علي بن الحسين
  kunya:
    - أبو جعفر
ids:
  tdv: muhammed-el-bakir
review:
  status: model-labelled
