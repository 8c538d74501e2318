id: musa-ibn-uqba
name:
  ar: موسى بن عقبة
  en: Musa ibn Uqba
died: 141
prominence: 3
aliases:
  full:
    - موسى بن عقبة بن أبي عياش
  kunya:
    - أبو محمد
  nisba:
    - الأسدي
    - المدني
ids:
  shamela: 1831
  openiti: 0141MusaIbnCuqba
  wikidata: Q18397639
review:
  status: model-labelled
