id: abu-al-husayn-ibn-al-qattan
name:
  ar: أبو الحسين ابن القطان
  en: Abu al-Husayn Ibn al-Qattan
  translit: Abū al-Ḥusayn Ibn al-Qaṭṭān
died: 359
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - ابن القطان
  full:
    - أحمد بن محمد بن أحمد
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 2/75
    for:
      - name
      - died
  - work: hadiyya
    at: 1/65
    for:
      - name
      - died
review:
  status: model-labelled
