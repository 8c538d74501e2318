id: ibn-al-banna-al-marrakushi
name:
  ar: ابن البناء المراكشي
  en: Ibn al-Banna al-Marrakushi
died: 721
prominence: 3
aliases:
  full:
    - أحمد بن محمد بن عثمان
  kunya:
    - أبو العباس
  nisba:
    - الأزدي
    - المراكشي
ids:
  shamela: 48
  openiti: 0721IbnBannaMarrakushi
  wikidata: Q293608
review:
  status: model-labelled
