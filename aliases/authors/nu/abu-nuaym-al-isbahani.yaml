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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
