id: ibn-al-naqib-al-misri
name:
  ar: ابن النقيب المصري
  en: Ibn al-Naqib al-Misri
died: 769
prominence: 3
aliases:
  known-as:
    - ابن النقيب
    - أحمد بن النقيب المصري
  full:
    - أحمد بن لؤلؤ بن عبد الله
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - الرومي
    - المصري
    - الشافعي
ids:
  shamela: 2370
  openiti: 0769IbnLuluShihabDinIbnNaqibShafici
  wikidata: Q13426754
review:
  status: model-labelled
