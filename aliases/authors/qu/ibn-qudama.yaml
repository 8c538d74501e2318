id: ibn-qudama
name:
  ar: ابن قدامة المقدسي
  en: Ibn Qudama al-Maqdisi
  translit: Ibn Qudāmah al-Maqdisī
born: 541
died: 620
prominence: 4
school: hanbali
tradition: sunni
theology: athari
fields:
  - jurist
regions:
  - syria
teachers:
  - abd-al-qadir-al-jilani
aliases:
  known-as:
    - ابن قدامة
    - الموفق ابن قدامة
  full:
    - عبد الله بن أحمد بن محمد بن قدامة
  kunya:
    - أبو محمد
  laqab:
    - موفق الدين
  nisba:
    - المقدسي
    - الجماعيلي
    - الدمشقي
    - الحنبلي
  epithet:
    - صاحب المغني
ids:
  shamela: 474
  openiti: 0620IbnQudamaMaqdisi
  wikidata: Q785506
  viaf: "21054589"
  tdv: ibn-kudame-muvaffakuddin
note: Muwaffaq al-Din, leading Hanbali jurist of Damascus and author of al-Mughni.
sources:
  - work: kahhala
    at: 6/30
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/459
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-kudame-muvaffakuddin
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
