id: abu-zura-al-kashshi
name:
  ar: أبو زرعة الكشي
  en: Abu Zur'a al-Kashshi
  translit: Abū Zurʻah al-Kashshī
died: 390
prominence: 1
fields:
  - traditionist
aliases:
  full:
    - محمد بن يوسف
  nisba:
    - الجرجاني
sources:
  - work: kahhala
    at: 12/124
    for:
      - name
      - died
  - work: hadiyya
    at: 2/56
    for:
      - name
      - died
review:
  status: model-labelled
