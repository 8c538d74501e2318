id: mughultay
name:
  ar: مغلطاي
  en: Mughultay
died: 762
prominence: 2
aliases:
  full:
    - مغلطاي بن قليج بن عبد الله
  kunya:
    - أبو عبد الله
  laqab:
    - علاء الدين
  nisba:
    - البكجري
    - المصري
    - الحنفي
ids:
  shamela: 1071
  openiti: 0762MughultayIbnQilij
  wikidata: Q12244433
  tdv: mogultay-b-kilic
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
