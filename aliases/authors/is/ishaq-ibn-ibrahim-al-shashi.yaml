id: ishaq-ibn-ibrahim-al-shashi
name:
  ar: إسحاق بن إبراهيم الشاشي
  en: Ishaq ibn Ibrahim al-Shashi
  translit: Isḥāq ibn Ibrāhīm al-Shāshī
died: 325
prominence: 1
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - إسحاق بن إبراهيم
  kunya:
    - أبو يعقوب
sources:
  - work: kahhala
    at: 2/226
    for:
      - name
      - died
  - work: hadiyya
    at: 1/199
    for:
      - name
      - died
review:
  status: model-labelled
