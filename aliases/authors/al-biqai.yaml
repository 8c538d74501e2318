id: al-biqai
name:
  ar: برهان الدين البقاعي
  en: Burhan al-Din al-Biqa'i
died: 885
prominence: 3
aliases:
  known-as:
    - البقاعي
  full:
    - إبراهيم بن عمر بن حسن الرباط
  kunya:
    - أبو الحسن
  laqab:
    - برهان الدين
  nisba:
    - البقاعي
    - الشافعي
ids:
  shamela: 91
  openiti: 0885BurhanDinBiqaci
  wikidata: Q12198099
review:
  status: model-labelled
