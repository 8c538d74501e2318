id: al-kasani
name:
  ar: الكاساني
  en: al-Kasani
  translit: al-Kāsānī
died: 587
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - central-asia
  - syria
teachers:
  - ala-al-din-al-samarqandi
aliases:
  full:
    - أبو بكر بن مسعود بن أحمد
  kunya:
    - أبو بكر
  laqab:
    - علاء الدين
  nisba:
    - الكاساني
    - الحنفي
  epithet:
    - ملك العلماء
ids:
  shamela: 102
  openiti: 0587IbnMascudCalaDinKasani
  wikidata: Q12227537
  tdv: kasani
sources:
  - work: kahhala
    at: 3/75
    for:
      - name
      - died
  - work: hadiyya
    at: 1/235
    for:
      - died
      - school
  - work: tdv
    at: kasani
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
