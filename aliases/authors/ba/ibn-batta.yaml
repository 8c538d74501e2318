id: ibn-batta
name:
  ar: ابن بطة
  en: Ibn Batta
  translit: Ibn Baṭṭah
born: 304
died: 387
prominence: 3
school: hanbali
tradition: sunni
theology: athari
fields:
  - traditionist
  - jurist
regions:
  - iraq
teachers:
  - abu-al-qasim-al-baghawi
  - al-ajurri
aliases:
  full:
    - عبيد الله بن محمد بن محمد بن حمدان
  kunya:
    - أبو عبد الله
  nisba:
    - العكبري
    - الحنبلي
ids:
  shamela: 143
  openiti: 0387IbnBattaCukbari
  wikidata: Q5984193
  viaf: "90049315"
  tdv: ibn-batta
sources:
  - work: kahhala
    at: 6/245
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/647
    for:
      - name
  - work: tdv
    at: ibn-batta
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
