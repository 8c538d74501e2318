id: ibn-wahb
name:
  ar: ابن وهب
  en: Ibn Wahb
  translit: Ibn Wahb
born: 125
died: 197
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
  - traditionist
regions:
  - egypt
teachers:
  - malik-ibn-anas
  - al-layth-ibn-sad
aliases:
  full:
    - عبد الله بن وهب بن مسلم
  kunya:
    - أبو محمد
  nisba:
    - المصري
    - القرشي
    - الفهري
    - المالكي
ids:
  shamela: 295
  openiti: 0197IbnWahbQurashi
  wikidata: Q3147461
  tdv: ibn-vehb
sources:
  - work: kahhala
    at: 6/162
    for:
      - name
      - school
    says:
      born: 115
      died: 198
  - work: hadiyya
    at: 1/438
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن وهب
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "3694"
    for:
      - name
  - work: tdv
    at: ibn-vehb
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
