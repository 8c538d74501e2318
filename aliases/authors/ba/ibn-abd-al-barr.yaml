id: ibn-abd-al-barr
name:
  ar: ابن عبد البر
  en: Ibn Abd al-Barr
  translit: Ibn ʻAbd al-Barr
born: 368
died: 463
prominence: 4
school: maliki
tradition: sunni
fields:
  - traditionist
  - jurist
regions:
  - andalus
teachers:
  - ibn-al-faradi
aliases:
  full:
    - يوسف بن عبد الله بن محمد بن عبد البر
  kunya:
    - أبو عمر
  nisba:
    - النمري
    - القرطبي
    - الأندلسي
    - المالكي
  epithet:
    - حافظ المغرب
ids:
  shamela: 76
  openiti: 0463IbnCabdBarr
  wikidata: Q732363
  tdv: ibn-abdulber-en-nemeri
note: Traditionist and Maliki jurist of Cordoba, commentator on the Muwatta.
sources:
  - work: kahhala
    at: 13/315
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/550
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن عبد البر
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-abdulber-en-nemeri
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
