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
fields:
  - historian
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
  - work: kahhala
    at: 4/105
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/349
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن بشكوال
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-beskuval
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
