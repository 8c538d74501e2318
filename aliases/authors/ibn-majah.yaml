id: ibn-majah
name:
  ar: ابن ماجه
  en: Ibn Majah
died: 273
prominence: 5
aliases:
  full:
    - محمد بن يزيد بن ماجه
  kunya:
    - أبو عبد الله
  nisba:
    - القزويني
    - الربعي
ids:
  shamela: 218
  openiti: 0273IbnMaja
  wikidata: Q381469
review:
  status: model-labelled
