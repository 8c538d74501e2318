id: lisan-al-din-ibn-al-khatib
name:
  ar: لسان الدين بن الخطيب
  en: Lisan al-Din Ibn al-Khatib
died: 776
prominence: 4
aliases:
  known-as:
    - ابن الخطيب
  full:
    - محمد بن عبد الله بن سعيد
  kunya:
    - أبو عبد الله
  laqab:
    - لسان الدين
  nisba:
    - السلماني
    - اللوشي
    - الغرناطي
    - الأندلسي
ids:
  shamela: 698
  openiti: 0776LisanDinIbnKhatib
  wikidata: Q2737184
review:
  status: model-labelled
