id: ibn-al-jallab
name:
  ar: ابن الجلاب
  en: Ibn al-Jallab
died: 378
prominence: 2
school: maliki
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
  - work: kahhala
    at: 6/238
    for:
      - name
      - died
  - work: kahhala
    at: 8/97
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/647
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibnul-cellab
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
