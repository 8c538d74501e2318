id: sharaf-al-din-al-tibi
name:
  ar: شرف الدين الطيبي
  en: Sharaf al-Din al-Tibi
died: 743
prominence: 3
aliases:
  known-as:
    - الطيبي
  full:
    - الحسين بن عبد الله
    - الحسين بن محمد بن عبد الله
  laqab:
    - شرف الدين
  nisba:
    - الطيبي
ids:
  shamela: 2614
  openiti: 0743SharafDinTibi
  wikidata: Q16125325
review:
  status: model-labelled
