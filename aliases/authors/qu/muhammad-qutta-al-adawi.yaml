id: muhammad-qutta-al-adawi
name:
  ar: محمد قطة العدوي
  en: Muhammad Qutta al-Adawi
  translit: Muḥammad Quṭṭah al-ʻAdawī
died: 1281
prominence: 1
fields:
  - grammarian
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد الرحمن
sources:
  - work: kahhala
    at: 10/149
    for:
      - name
      - died
review:
  status: model-labelled
