id: al-khalil-ibn-ahmad
name:
  ar: الخليل بن أحمد الفراهيدي
  en: al-Khalil ibn Ahmad al-Farahidi
  translit: al-Khalīl ibn Aḥmad al-Farāhīdī
born: 100
died: 170 or 175
prominence: 4
regions:
  - iraq
aliases:
  known-as:
    - الخليل بن أحمد
    - الفراهيدي
    - الخليل
  full:
    - الخليل بن أحمد بن عمرو بن تميم
  kunya:
    - أبو عبد الرحمن
  nisba:
    - الفراهيدي
    - الأزدي
    - البصري
ids:
  shamela: 883
  openiti: 0170KhalilFarahidi
  wikidata: Q293515
  tdv: halil-b-ahmed
note: Philologist of Basra, founder of Arabic prosody and lexicography.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
review:
  status: model-labelled
