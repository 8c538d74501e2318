id: abu-nuaym-al-isbahani
name:
  ar: أبو نعيم الأصبهاني
  en: Abu Nu'aym al-Isbahani
  translit: Abū Nuʻaym al-Iṣbahānī
born: 336
died: 430
prominence: 4
school: shafii
tradition: sunni
fields:
  - traditionist
  - historian
regions:
  - iran
teachers:
  - al-tabarani
  - abu-al-shaykh-al-isbahani
  - al-ajurri
aliases:
  known-as:
    - أبو نعيم
  full:
    - أحمد بن عبد الله بن أحمد بن إسحاق
  kunya:
    - أبو نعيم
  nisba:
    - الأصبهاني
    - الأصفهاني
ids:
  shamela: 239
  openiti: 0430AbuNucaymIsbahani
  wikidata: Q2822174
  lc: nr89011490
  tdv: ebu-nuaym-el-isfahani
note: Traditionist of Isfahan and biographer of the pious.
sources:
  - work: kahhala
    at: 1/282
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/74
    for:
      - name
      - born
      - died
  - work: zirikli
    at: أبو نعيم الأصبهاني
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-nuaym-el-isfahani
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
