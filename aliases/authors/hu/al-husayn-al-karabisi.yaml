id: al-husayn-al-karabisi
name:
  ar: الحسين الكرابيسي
  en: al-Husayn al-Karabisi
  translit: al-Ḥusayn al-Karābīsī
died: 248 or 245
prominence: 2
school: shafii
fields:
  - jurist
  - theologian
regions:
  - iraq
aliases:
  full:
    - الحسين بن علي بن يزيد
  kunya:
    - أبو علي
  nisba:
    - البغدادي
ids:
  tdv: kerabisi
sources:
  - work: kahhala
    at: 4/38
    for:
      - name
    says:
      died: 245
  - work: hadiyya
    at: 1/304
    for:
      - name
    says:
      died: 248
  - work: tdv
    at: kerabisi
    for:
      - name
    says:
      died: 248
review:
  status: model-labelled
