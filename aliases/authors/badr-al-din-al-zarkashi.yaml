id: badr-al-din-al-zarkashi
name:
  ar: بدر الدين الزركشي
  en: Badr al-Din al-Zarkashi
died: 794
prominence: 4
aliases:
  known-as:
    - الزركشي
  full:
    - محمد بن عبد الله بن بهادر
    - محمد بن بهادر بن عبد الله
  kunya:
    - أبو عبد الله
  laqab:
    - بدر الدين
  nisba:
    - الزركشي
    - المصري
    - الشافعي
ids:
  shamela: 93
  openiti: 0794BadrDinZarkashi
  wikidata: Q4322459
review:
  status: model-labelled
