id: abu-sad-al-ismaili
name:
  ar: أبو سعد الإسماعيلي
  en: Abu Sa'd al-Isma'ili
  translit: Abū Saʻd al-Ismāʻīlī
died: 396
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - إسماعيل بن أحمد بن إبراهيم
  nisba:
    - الجرجاني
sources:
  - work: kahhala
    at: 2/257
    for:
      - name
      - died
  - work: hadiyya
    at: 1/209
    for:
      - name
      - died
review:
  status: model-labelled
