id: ibn-khallikan
name:
  ar: ابن خلكان
  en: Ibn Khallikan
died: 681
prominence: 4
aliases:
  full:
    - أحمد بن محمد بن إبراهيم بن أبي بكر بن خلكان
  kunya:
    - أبو العباس
  laqab:
    - شمس الدين
  nisba:
    - البرمكي
    - الإربلي
    - الشافعي
ids:
  shamela: 715
  openiti: 0681IbnKhallikan
  wikidata: Q71394
review:
  status: model-labelled
