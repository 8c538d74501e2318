id: najm-al-din-al-katibi
name:
  ar: نجم الدين الكاتبي
  en: Najm al-Din al-Katibi
  translit: Najm al-Dīn al-Kātibī
born: 600
died: 675
prominence: 3
school: shafii
regions:
  - iran
teachers:
  - athir-al-din-al-abhari
aliases:
  known-as:
    - الكاتبي
    - دبيران
  full:
    - علي بن عمر بن علي
  laqab:
    - نجم الدين
  nisba:
    - الكاتبي
    - القزويني
ids:
  openiti: 0675NajmDinKatibiQazwini
  viaf: "7716905"
  lc: nr93027510
  tdv: katibi-ali-b-omer
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
