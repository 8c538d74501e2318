id: majd-al-din-ibn-al-athir
name:
  ar: مجد الدين ابن الأثير
  en: Majd al-Din Ibn al-Athir
died: 606
prominence: 4
aliases:
  known-as:
    - ابن الأثير
    - ابن الأثير المحدث
  full:
    - المبارك بن محمد بن محمد بن عبد الكريم
  kunya:
    - أبو السعادات
  laqab:
    - مجد الدين
  nisba:
    - الجزري
    - الشيباني
    - الموصلي
    - الشافعي
ids:
  shamela: 493
  openiti: 0606IbnAthirMajdDin
  wikidata: Q25468769
review:
  status: model-labelled
