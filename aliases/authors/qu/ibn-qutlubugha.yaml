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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
