id: imad-al-din-al-isfahani
name:
  ar: عماد الدين الأصفهاني
  en: Imad al-Din al-Isfahani
died: 597
prominence: 3
aliases:
  known-as:
    - العماد الأصبهاني
    - العماد الأصفهاني
    - العماد الكاتب
    - العماد الأصبهاني الكاتب
  full:
    - محمد بن محمد بن حامد
  kunya:
    - أبو عبد الله
  laqab:
    - عماد الدين
  nisba:
    - الأصفهاني
    - الأصبهاني
    - الكاتب
ids:
  shamela: 837
  openiti: 0597CimadDinKatibIsfahani
  wikidata: Q742319
review:
  status: model-labelled
