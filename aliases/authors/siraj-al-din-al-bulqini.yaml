id: siraj-al-din-al-bulqini
name:
  ar: سراج الدين البلقيني
  en: Siraj al-Din al-Bulqini
died: 805
prominence: 3
aliases:
  known-as:
    - البلقيني
  full:
    - عمر بن رسلان بن نصير
  kunya:
    - أبو حفص
  laqab:
    - سراج الدين
  nisba:
    - البلقيني
    - الكناني
    - الشافعي
ids:
  shamela: 525
  openiti: 0805SirajDinBulqini
  wikidata: Q6798541
review:
  status: model-labelled
