id: izz-al-din-ibn-al-athir
name:
  ar: عز الدين ابن الأثير
  en: Izz al-Din Ibn al-Athir
died: 630
prominence: 4
aliases:
  known-as:
    - ابن الأثير
    - ابن الأثير المؤرخ
  full:
    - علي بن محمد بن محمد بن عبد الكريم
  kunya:
    - أبو الحسن
  laqab:
    - عز الدين
  nisba:
    - الجزري
    - الشيباني
    - الموصلي
ids:
  shamela: 244
  openiti: 0630IbnAthirCizzDin
  wikidata: Q334854
review:
  status: model-labelled
