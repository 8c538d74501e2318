id: izz-al-din-al-baghdadi-al-maqdisi
name:
  ar: عز الدين البغدادي المقدسي
  en: Izz al-Din al-Baghdadi al-Maqdisi
born: 770
died: 846
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - iraq
  - palestine
aliases:
  full:
    - عبد العزيز بن علي بن عبد العزيز بن عبد المحمود
  kunya:
    - أبو البركات
  laqab:
    - عز الدين
  nisba:
    - البغدادي
    - المقدسي
    - البكري
sources:
  - work: kahhala
    at: 5/254
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/582
    for:
      - name
      - died
      - school
review:
  status: model-labelled
