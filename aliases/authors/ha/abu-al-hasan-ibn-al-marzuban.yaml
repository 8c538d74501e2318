id: abu-al-hasan-ibn-al-marzuban
name:
  ar: أبو الحسن ابن المرزبان
  en: Abu al-Hasan Ibn al-Marzuban
  translit: Abū al-Ḥasan Ibn al-Marzubān
died: 366
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  known-as:
    - ابن المرزبان
  full:
    - علي بن أحمد
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 7/12
    for:
      - name
      - died
  - work: hadiyya
    at: 1/681
    for:
      - name
      - died
review:
  status: model-labelled
