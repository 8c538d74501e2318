id: al-yaqubi
name:
  ar: اليعقوبي
  en: al-Ya'qubi
  translit: al-Yaʻqūbī
died: after 292
prominence: 3
regions:
  - iraq
  - khurasan
  - egypt
aliases:
  known-as:
    - ابن واضح
  full:
    - أحمد بن إسحاق بن جعفر بن وهب بن واضح
    - أحمد بن أبي يعقوب
  kunya:
    - أبو العباس
  nisba:
    - اليعقوبي
ids:
  shamela: 736
  tdv: yakubi
review:
  status: model-labelled
