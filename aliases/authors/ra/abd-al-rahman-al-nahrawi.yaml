id: abd-al-rahman-al-nahrawi
name:
  ar: عبد الرحمن النحراوي
  en: Abd al-Rahman al-Nahrawi
died: 1210
prominence: 1
regions:
  - egypt
aliases:
  full:
    - عبد الرحمن بن محمد
  kunya:
    - أبو النصر
  nisba:
    - النحراوي
    - المصري
sources:
  - work: kahhala
    at: 5/193
    for:
      - name
      - died
  - work: hadiyya
    at: 1/556
    for:
      - name
      - died
review:
  status: model-labelled
