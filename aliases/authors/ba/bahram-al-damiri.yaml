id: bahram-al-damiri
name:
  ar: بهرام الدميري
  en: Bahram al-Damiri
born: 734
died: 805
prominence: 2
school: maliki
aliases:
  full:
    - بهرام بن عبد الله بن عبد العزيز
  kunya:
    - أبو البقاء
  laqab:
    - تاج الدين
  nisba:
    - الدميري
    - المالكي
ids:
  shamela: 2634
  openiti: 0805BahramDamiri
sources:
  - work: kahhala
    at: 3/80
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/244
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
