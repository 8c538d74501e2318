id: abu-al-husayn-al-jallabi
name:
  ar: أبو الحسين الجلابي
  en: Abu al-Husayn al-Jallabi
  translit: Abū al-Ḥusayn al-Jallābī
died: 375
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - الحسن بن أحمد بن محمد
  nisba:
    - الطبري
sources:
  - work: kahhala
    at: 3/202
    for:
      - name
      - died
  - work: hadiyya
    at: 1/271
    for:
      - name
      - died
review:
  status: model-labelled
