id: ibn-qutlubugha
name:
  ar: ابن قطلوبغا
  en: Ibn Qutlubugha
  translit: Ibn Quṭlūbughā
born: 802
died: 879
prominence: 3
school: hanafi
tradition: sunni
fields:
  - traditionist
  - jurist
regions:
  - egypt
teachers:
  - ibn-al-humam
  - ibn-hajar-al-asqalani
aliases:
  full:
    - قاسم بن قطلوبغا
  kunya:
    - أبو الفداء
    - أبو العدل
  laqab:
    - زين الدين
  nisba:
    - السودوني
    - الجمالي
    - الحنفي
ids:
  shamela: 696
  openiti: 0879IbnQutlubugha
  wikidata: Q16126606
  viaf: "68058549"
  tdv: ibn-kutluboga
sources:
  - work: kahhala
    at: 8/111
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/830
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن قطلوبغا
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-kutluboga
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
