id: ibn-sina
name:
  ar: ابن سينا
  en: Ibn Sina
  translit: Ibn Sīnā
born: about 370
died: 428
prominence: 5
fields:
  - philosopher
  - physician
regions:
  - central-asia
  - iran
aliases:
  known-as:
    - بو علي سينا
    - أبو علي سينا
    - پور سينا
  full:
    - الحسين بن عبد الله بن سينا
  kunya:
    - أبو علي
  laqab:
    - شرف الملك
  epithet:
    - الشيخ الرئيس
  exonym:
    - Avicenna
    - Avicenne
    - Avicena
  regional:
    - Bu Ali Sina
ids:
  shamela: 640
  openiti: 0428IbnSina
  wikidata: Q8011
  viaf: "89770781"
  tdv: ibn-sina
note: Philosopher and physician from the region of Bukhara, known in Latin as Avicenna.
sources:
  - work: kahhala
    at: 4/20
    for:
      - name
      - died
    says:
      born: 370
  - work: hadiyya
    at: 1/308
    for:
      - name
      - died
    says:
      born: 370
  - work: tdv
    at: ibn-sina
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
