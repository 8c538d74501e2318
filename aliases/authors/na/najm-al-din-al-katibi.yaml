id: najm-al-din-al-katibi
name:
  ar: نجم الدين الكاتبي
  en: Najm al-Din al-Katibi
  translit: Najm al-Dīn al-Kātibī
born: 600
died: 675
prominence: 3
school: shafii
fields:
  - logician
  - philosopher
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
  - work: kahhala
    at: 7/159
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/713
    for:
      - name
      - born
      - died
  - work: tdv
    at: katibi-ali-b-omer
    for:
      - died
review:
  status: model-labelled
