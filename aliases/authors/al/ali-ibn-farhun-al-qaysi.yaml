id: ali-ibn-farhun-al-qaysi
name:
  ar: علي بن فرحون القيسي
  en: Ali ibn Farhun al-Qaysi
died: 601
prominence: 1
fields:
  - mathematician
regions:
  - andalus
  - morocco
aliases:
  full:
    - علي بن محمد بن فرحون
  kunya:
    - أبو الحسن
  nisba:
    - القيسي
sources:
  - work: kahhala
    at: 7/225
    for:
      - name
      - died
review:
  status: model-labelled
