id: shihab-al-din-al-busiri
name:
  ar: شهاب الدين البوصيري
  en: Shihab al-Din al-Busiri
died: 840
prominence: 3
aliases:
  known-as:
    - البوصيري
  full:
    - أحمد بن أبي بكر بن إسماعيل
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - البوصيري
    - الكناني
    - الشافعي
ids:
  shamela: 490
  openiti: 0840ShihabDinBusiri
  wikidata: Q12219172
review:
  status: model-labelled
