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
sources:
  - work: taqrib
    at: "6151"
    for:
      - name
  - work: tdv
    at: muhammed-el-bakir
    for:
      - name
review:
  status: model-labelled
