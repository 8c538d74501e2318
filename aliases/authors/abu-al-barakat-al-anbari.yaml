id: abu-al-barakat-al-anbari
name:
  ar: أبو البركات الأنباري
  en: Abu al-Barakat al-Anbari
died: 577
prominence: 3
aliases:
  known-as:
    - ابن الأنباري
  full:
    - عبد الرحمن بن محمد بن عبيد الله
  kunya:
    - أبو البركات
  laqab:
    - كمال الدين
  nisba:
    - الأنباري
    - النحوي
ids:
  shamela: 894
  openiti: 0577AbuBarakatAnbari
  wikidata: Q15686106
review:
  status: model-labelled
