id: muhammad-ibn-idris-al-amrawi
name:
  ar: محمد بن إدريس العمراوي
  en: Muhammad ibn Idris al-Amrawi
  translit: Muḥammad ibn Idrīs al-ʻAmrāwī
died: 1264
prominence: 2
fields:
  - statesman
  - poet
regions:
  - morocco
aliases:
  full:
    - محمد بن إدريس بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الفاسي
ids:
  tdv: ibn-idris-muhammed
sources:
  - work: kahhala
    at: 9/35
    for:
      - name
      - died
  - work: tdv
    at: ibn-idris-muhammed
    for:
      - name
      - died
review:
  status: model-labelled
