id: shams-al-din-al-ramli
name:
  ar: شمس الدين الرملي
  en: Shams al-Din al-Ramli
died: 1004
prominence: 4
aliases:
  known-as:
    - الرملي
    - الشمس الرملي
  full:
    - محمد بن أحمد بن حمزة
  laqab:
    - شمس الدين
  nisba:
    - الرملي
    - الأنصاري
    - المصري
    - الشافعي
  epithet:
    - الشافعي الصغير
ids:
  shamela: 498
  openiti: 1004ShamsDinRamli
  wikidata: Q60843105
review:
  status: model-labelled
