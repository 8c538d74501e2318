id: ibn-al-sunni
name:
  ar: ابن السني
  en: Ibn al-Sunni
  translit: Ibn al-Sunnī
born: about 280
died: 364
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - iran
teachers:
  - al-nasai
  - abu-yala-al-mawsili
aliases:
  full:
    - أحمد بن محمد بن إسحاق
  kunya:
    - أبو بكر
  nisba:
    - الدينوري
ids:
  shamela: 518
  openiti: 0364IbnSunniDinawari
  wikidata: Q6533874
  tdv: ibnus-sunni
sources:
  - work: kahhala
    at: 2/80
    for:
      - name
      - died
  - work: hadiyya
    at: 1/66
    for:
      - name
      - died
  - work: tdv
    at: ibnus-sunni
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
