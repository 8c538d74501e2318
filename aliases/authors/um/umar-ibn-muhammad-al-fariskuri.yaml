id: umar-ibn-muhammad-al-fariskuri
name:
  ar: عمر بن محمد الفارسكوري
  en: Umar ibn Muhammad al-Fariskuri
died: 1018
prominence: 1
fields:
  - grammarian
  - litterateur
regions:
  - egypt
aliases:
  full:
    - عمر بن محمد بن أبي بكر
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 7/308
    for:
      - name
      - died
  - work: hadiyya
    at: 1/796
    for:
      - name
      - died
review:
  status: model-labelled
