id: ibn-al-jallab
name:
  ar: ابن الجلاب
  en: Ibn al-Jallab
died: 378
prominence: 2
aliases:
  full:
    - عبيد الله بن الحسين بن الحسن
  kunya:
    - أبو القاسم
  nisba:
    - البصري
    - المالكي
ids:
  shamela: 2691
  openiti: 0378IbnJallab
  wikidata: Q6533366
  tdv: ibnul-cellab
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
