id: muhammad-madi-al-rakhawi
name:
  ar: محمد ماضي الرخاوي
  en: Muhammad Madi al-Rakhawi
died: 1344
prominence: 1
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن ماضي بن محمد
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 11/168
    for:
      - name
      - died
review:
  status: model-labelled
