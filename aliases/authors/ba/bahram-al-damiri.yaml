id: bahram-al-damiri
name:
  ar: بهرام الدميري
  en: Bahram al-Damiri
died: 805
prominence: 2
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
