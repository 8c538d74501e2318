id: zayn-al-din-al-zabidi
name:
  ar: زين الدين الزبيدي
  en: Zayn al-Din al-Zabidi
died: 893
prominence: 3
aliases:
  known-as:
    - الزبيدي
  full:
    - أحمد بن أحمد بن عبد اللطيف
  kunya:
    - أبو العباس
  laqab:
    - زين الدين
  nisba:
    - الشرجي
    - الزبيدي
    - الحنفي
ids:
  shamela: 2472
  openiti: 0893IbnAhmadZaynDinSharji
  wikidata: Q108915589
review:
  status: model-labelled
