id: fakhr-al-din-al-razi
name:
  ar: فخر الدين الرازي
  en: Fakhr al-Din al-Razi
died: 606
prominence: 5
aliases:
  known-as:
    - الرازي
    - الفخر الرازي
    - ابن خطيب الري
  full:
    - محمد بن عمر بن الحسين
  kunya:
    - أبو عبد الله
  laqab:
    - فخر الدين
  nisba:
    - الرازي
    - التيمي
    - البكري
    - الشافعي
ids:
  shamela: 55
  openiti: 0606FakhrDinRazi
  wikidata: Q333703
review:
  status: model-labelled
