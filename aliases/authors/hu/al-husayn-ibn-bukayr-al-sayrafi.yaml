id: al-husayn-ibn-bukayr-al-sayrafi
name:
  ar: الحسين بن بكير الصيرفي
  en: al-Husayn ibn Bukayr al-Sayrafi
died: 388
prominence: 1
aliases:
  full:
    - الحسين بن أحمد بن عبد الله بن بكير
  kunya:
    - أبو عبد الله
  nisba:
    - الصيرفي
    - البغدادي
ids:
  shamela: 539
  openiti: 0388IbnBukayrSayrafi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
