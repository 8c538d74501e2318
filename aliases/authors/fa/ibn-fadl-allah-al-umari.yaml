id: ibn-fadl-allah-al-umari
name:
  ar: ابن فضل الله العمري
  en: Ibn Fadl Allah al-Umari
  translit: Ibn Faḍl Allāh al-ʻUmarī
born: 700
died: 749
prominence: 3
school: shafii
tradition: sunni
fields:
  - geographer
  - historian
regions:
  - syria
  - egypt
teachers:
  - ibn-taymiyya
aliases:
  known-as:
    - العمري
  full:
    - أحمد بن يحيى بن فضل الله
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
  nisba:
    - العمري
    - العدوي
ids:
  shamela: 752
  openiti: 0749IbnFadlAllahCumari
  wikidata: Q2658869
  viaf: "82873343"
  tdv: ibn-fazlullah-el-omeri
sources:
  - work: kahhala
    at: 2/204
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/110
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-fazlullah-el-omeri
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
