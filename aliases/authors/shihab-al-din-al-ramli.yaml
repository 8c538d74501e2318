id: shihab-al-din-al-ramli
name:
  ar: شهاب الدين الرملي
  en: Shihab al-Din al-Ramli
died: 957
prominence: 3
aliases:
  known-as:
    - الشهاب الرملي
    - الرملي الكبير
  full:
    - أحمد بن حمزة
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الرملي
    - الأنصاري
    - الشافعي
ids:
  shamela: 1355
  openiti: 0957ShihabDinRamli
  wikidata: Q12219176
review:
  status: model-labelled
