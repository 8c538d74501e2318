id: ibn-sayyid-al-nas
name:
  ar: ابن سيد الناس
  en: Ibn Sayyid al-Nas
  translit: Ibn Sayyid al-Nās
born: 671
died: 734
prominence: 3
school: shafii
tradition: sunni
fields:
  - traditionist
  - historian
regions:
  - egypt
teachers:
  - ibn-daqiq-al-id
aliases:
  full:
    - محمد بن محمد بن محمد بن أحمد
  kunya:
    - أبو الفتح
  laqab:
    - فتح الدين
  nisba:
    - اليعمري
ids:
  shamela: 447
  openiti: 0734IbnSayyidNas
  wikidata: Q6536228
  viaf: "90055920"
  tdv: ibn-seyyidunnas
sources:
  - work: kahhala
    at: 11/269
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/149
    for:
      - name
      - died
    says:
      born: 661
  - work: tdv
    at: ibn-seyyidunnas
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
