id: al-nuaymi
name:
  ar: عبد القادر النعيمي
  en: Abd al-Qadir al-Nu'aymi
died: 927
prominence: 2
aliases:
  known-as:
    - النعيمي
  full:
    - عبد القادر بن محمد بن عمر
  kunya:
    - أبو المفاخر
  nisba:
    - النعيمي
    - الدمشقي
    - الشافعي
ids:
  shamela: 742
  openiti: 0927Nucaymi
  wikidata: Q136109190
  tdv: nuaymi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
