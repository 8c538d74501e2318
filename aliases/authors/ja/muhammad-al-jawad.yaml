id: muhammad-al-jawad
name:
  ar: محمد الجواد
  en: Muhammad al-Jawad
  translit: Muḥammad al-Jawād
born: 195
died: 220
prominence: 4
regions:
  - hijaz
  - iraq
aliases:
  full:
    - محمد بن علي بن موسى
  kunya:
    - أبو جعفر
  laqab:
    - التقي
ids:
  tdv: muhammed-el-cevad
sources:
  - work: tdv
    at: muhammed-el-cevad
    for:
      - name
      - died
review:
  status: model-labelled
