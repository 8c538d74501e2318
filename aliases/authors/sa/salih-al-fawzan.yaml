id: salih-al-fawzan
name:
  ar: صالح الفوزان
  en: Salih al-Fawzan
  translit: Ṣāliḥ al-Fawzān
born: 1354
prominence: 4
school: hanbali
tradition: sunni
fields:
  - jurist
regions:
  - najd
teachers:
  - ibn-baz
  - muhammad-al-amin-al-shinqiti
aliases:
  known-as:
    - الفوزان
  full:
    - صالح بن فوزان بن عبد الله
  nisba:
    - الفوزان
ids:
  shamela: 62
note: Saudi Salafi jurist, long a member of the Council of Senior Scholars.
review:
  status: model-labelled
