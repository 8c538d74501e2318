id: al-samin-al-halabi
name:
  ar: السمين الحلبي
  en: al-Samin al-Halabi
  translit: al-Samīn al-Ḥalabī
died: 756
prominence: 3
school: shafii
tradition: sunni
fields:
  - grammarian
  - exegete
regions:
  - egypt
teachers:
  - abu-hayyan-al-andalusi
aliases:
  full:
    - أحمد بن يوسف بن عبد الدائم
  kunya:
    - أبو العباس
  laqab:
    - شهاب الدين
    - السمين
  nisba:
    - الحلبي
ids:
  shamela: 137
  openiti: 0756IbnYusufSaminHalabi
  wikidata: Q113398411
  tdv: semin-el-halebi
sources:
  - work: kahhala
    at: 2/211
    for:
      - name
      - died
  - work: hadiyya
    at: 1/111
    for:
      - name
      - died
      - school
  - work: tdv
    at: semin-el-halebi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
