id: al-kasani
name:
  ar: الكاساني
  en: al-Kasani
  translit: al-Kāsānī
died: 587
prominence: 3
school: hanafi
tradition: sunni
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
