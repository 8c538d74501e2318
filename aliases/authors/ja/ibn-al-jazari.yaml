id: ibn-al-jazari
name:
  ar: ابن الجزري
  en: Ibn al-Jazari
  translit: Ibn al-Jazarī
born: 751
died: 833
prominence: 4
school: shafii
tradition: sunni
fields:
  - reciter
regions:
  - syria
  - anatolia
  - iran
teachers:
  - ibn-kathir
  - siraj-al-din-al-bulqini
aliases:
  full:
    - محمد بن محمد بن محمد بن علي بن يوسف
  kunya:
    - أبو الخير
  laqab:
    - شمس الدين
  nisba:
    - الجزري
    - الدمشقي
    - الشافعي
ids:
  shamela: 25
  openiti: 0833IbnJazari
  wikidata: Q4120093
  viaf: "90074237"
  lc: n81008266
  tdv: ibnul-cezeri
note: Damascene scholar, the chief later authority on the readings of the Qur'an.
sources:
  - work: kahhala
    at: 11/291
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/187
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnul-cezeri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
