id: husayn-al-usfur
name:
  ar: حسين آل عصفور
  en: Husayn Al Usfur
  translit: Ḥusayn Āl ʻUṣfūr
died: 1216
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - eastern-arabia
aliases:
  full:
    - حسين بن محمد بن أحمد
  nisba:
    - الدرازي
    - البحراني
ids:
  openiti: 1216HusaynBahraniAlCusfur
sources:
  - work: kahhala
    at: 4/44
    for:
      - name
      - died
  - work: openiti
    at: 1216HusaynBahraniAlCusfur
    for:
      - name
      - died
review:
  status: model-labelled
