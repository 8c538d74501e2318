id: al-marghinani
name:
  ar: المرغيناني
  en: al-Marghinani
  translit: al-Marghīnānī
born: 511 or 530
died: 593
prominence: 4
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - central-asia
teachers:
  - najm-al-din-al-nasafi
aliases:
  full:
    - علي بن أبي بكر بن عبد الجليل
  kunya:
    - أبو الحسن
  laqab:
    - برهان الدين
  nisba:
    - المرغيناني
    - الفرغاني
    - الحنفي
  epithet:
    - صاحب الهداية
ids:
  shamela: 1454
  openiti: 0593BurhanDinFarghaniMarghinani
  wikidata: Q4998760
  viaf: "6339279"
  tdv: merginani-burhaneddin
note: Hanafi jurist of Farghana, author of the Hidaya.
sources:
  - work: kahhala
    at: 7/45
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/702
    for:
      - name
      - died
      - school
  - work: zirikli
    at: المرغيناني
    for:
      - name
      - died
    says:
      born: 530
  - work: tdv
    at: merginani-burhaneddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
