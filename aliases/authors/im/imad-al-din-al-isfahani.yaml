id: imad-al-din-al-isfahani
name:
  ar: عماد الدين الأصفهاني
  en: Imad al-Din al-Isfahani
  translit: ʻImād al-Dīn al-Iṣfahānī
born: 519
died: 597
prominence: 3
school: shafii
tradition: sunni
fields:
  - historian
  - litterateur
regions:
  - iraq
  - syria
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
  tdv: imaduddin-el-isfahani
sources:
  - work: kahhala
    at: 11/204
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/105
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: عماد الدين الكاتب
    for:
      - name
      - born
      - died
  - work: tdv
    at: imaduddin-el-isfahani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
