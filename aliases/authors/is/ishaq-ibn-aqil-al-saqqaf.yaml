id: ishaq-ibn-aqil-al-saqqaf
name:
  ar: إسحاق بن عقيل السقاف
  en: Ishaq ibn Aqil al-Saqqaf
  translit: Isḥāq ibn ʻAqīl al-Saqqāf
died: 1272
prominence: 1
regions:
  - hijaz
aliases:
  full:
    - إسحاق بن عقيل بن عمر
  nisba:
    - العلوي
    - المكي
sources:
  - work: kahhala
    at: 2/235
    for:
      - name
      - died
  - work: hadiyya
    at: 1/202
    for:
      - name
      - died
review:
  status: model-labelled
