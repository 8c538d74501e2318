id: mughultay
name:
  ar: مغلطاي
  en: Mughultay
died: 762
prominence: 2
school: hanafi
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
  - work: kahhala
    at: 12/313
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/467
    for:
      - name
      - died
      - school
  - work: tdv
    at: mogultay-b-kilic
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
