id: ishaq-al-azraq
name:
  ar: إسحاق الأزرق
  en: Ishaq al-Azraq
  translit: Isḥāq al-Azraq
died: 195
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - إسحاق بن يوسف
  kunya:
    - أبو محمد
  nisba:
    - الواسطي
sources:
  - work: kahhala
    at: 2/239
    for:
      - name
      - died
  - work: hadiyya
    at: 1/196
    for:
      - name
      - died
review:
  status: model-labelled
