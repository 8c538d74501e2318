id: ishaq-ibn-ibrahim-al-manjaniqi
name:
  ar: إسحاق بن إبراهيم المنجنيقي
  en: Ishaq ibn Ibrahim al-Manjaniqi
  translit: Isḥāq ibn Ibrāhīm al-Manjanīqī
died: 304
prominence: 1
fields:
  - traditionist
regions:
  - egypt
aliases:
  full:
    - إسحاق بن إبراهيم بن يونس
  kunya:
    - أبو يعقوب
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 2/229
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
