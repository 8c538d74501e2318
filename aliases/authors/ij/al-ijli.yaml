id: al-ijli
name:
  ar: العجلي
  en: al-Ijli
  translit: al-ʻIjlī
born: 182
died: 261
prominence: 3
tradition: sunni
regions:
  - iraq
  - maghrib
aliases:
  full:
    - أحمد بن عبد الله بن صالح
  kunya:
    - أبو الحسن
  nisba:
    - العجلي
    - الكوفي
ids:
  shamela: 359
  openiti: 0261AbuHasanCijli
  wikidata: Q16125547
  tdv: icli-ebul-hasan
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
