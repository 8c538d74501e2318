id: ibn-nadir-al-mayurqi
name:
  ar: ابن نادر الميورقي
  en: Ibn Nadir al-Mayurqi
died: 523
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - andalus
  - egypt
aliases:
  full:
    - يوسف بن عبد العزيز بن علي
  kunya:
    - أبو الحجاج
  nisba:
    - اللخمي
    - الميورقي
sources:
  - work: kahhala
    at: 13/309
    for:
      - name
      - died
  - work: hadiyya
    at: 2/552
    for:
      - name
      - died
      - school
review:
  status: model-labelled
