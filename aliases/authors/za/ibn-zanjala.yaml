id: ibn-zanjala
name:
  ar: ابن زنجلة
  en: Ibn Zanjala
died: about 403
prominence: 2
aliases:
  full:
    - عبد الرحمن بن محمد بن زنجلة
  kunya:
    - أبو زرعة
ids:
  shamela: 1616
  openiti: 0403IbnZanjala
  wikidata: Q124747853
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
