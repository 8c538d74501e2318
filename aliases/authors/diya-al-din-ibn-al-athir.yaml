id: diya-al-din-ibn-al-athir
name:
  ar: ضياء الدين ابن الأثير
  en: Diya al-Din Ibn al-Athir
died: 637
prominence: 3
aliases:
  known-as:
    - ابن الأثير
    - ابن الأثير الكاتب
  full:
    - نصر الله بن محمد بن محمد بن عبد الكريم
  kunya:
    - أبو الفتح
  laqab:
    - ضياء الدين
  nisba:
    - الجزري
    - الشيباني
ids:
  shamela: 804
  openiti: 0637IbnAthirDiyaDin
  wikidata: Q20605583
review:
  status: model-labelled
