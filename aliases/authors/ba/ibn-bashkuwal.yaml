id: ibn-bashkuwal
name:
  ar: ابن بشكوال
  en: Ibn Bashkuwal
  translit: Ibn Bashkuwāl
born: 494
died: 578
prominence: 3
school: maliki
tradition: sunni
regions:
  - andalus
teachers:
  - abu-bakr-ibn-al-arabi
  - ibn-rushd-al-jadd
aliases:
  full:
    - خلف بن عبد الملك بن مسعود
  kunya:
    - أبو القاسم
  nisba:
    - الأنصاري
    - الخزرجي
    - القرطبي
    - الأندلسي
ids:
  shamela: 205
  openiti: 0578IbnBashkuwal
  wikidata: Q1655886
  tdv: ibn-beskuval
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
