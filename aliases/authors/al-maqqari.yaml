id: al-maqqari
name:
  ar: المقري التلمساني
  en: al-Maqqari al-Tilimsani
died: 1041
prominence: 3
aliases:
  known-as:
    - المقري
  full:
    - أحمد بن محمد بن أحمد
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - المقري
    - التلمساني
    - المالكي
ids:
  shamela: 710
  openiti: 1041Maqqari
  wikidata: Q293551
review:
  status: model-labelled
