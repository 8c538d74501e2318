id: yaqut-al-hamawi
name:
  ar: ياقوت الحموي
  en: Yaqut al-Hamawi
died: 626
prominence: 4
aliases:
  known-as:
    - ياقوت
  full:
    - ياقوت بن عبد الله
  kunya:
    - أبو عبد الله
  laqab:
    - شهاب الدين
  nisba:
    - الحموي
    - الرومي
    - البغدادي
ids:
  shamela: 765
  openiti: 0626YaqutHamawi
  wikidata: Q316364
review:
  status: model-labelled
