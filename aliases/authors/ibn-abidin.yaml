id: ibn-abidin
name:
  ar: ابن عابدين
  en: Ibn Abidin
died: 1252
prominence: 4
aliases:
  known-as:
    - ابن عابدين الشامي
    - العلامة الشامي
  full:
    - محمد أمين بن عمر بن عبد العزيز
  nisba:
    - الدمشقي
    - الشامي
    - الحنفي
ids:
  shamela: 558
  openiti: 1252IbnCabidinDimashqi
  wikidata: Q4166497
review:
  status: model-labelled
