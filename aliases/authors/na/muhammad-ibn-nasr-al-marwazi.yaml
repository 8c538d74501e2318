id: muhammad-ibn-nasr-al-marwazi
name:
  ar: محمد بن نصر المروزي
  en: Muhammad ibn Nasr al-Marwazi
  translit: Muḥammad ibn Naṣr al-Marwazī
born: 202
died: 294
prominence: 3
school: shafii
tradition: sunni
fields:
  - traditionist
  - jurist
regions:
  - khurasan
  - central-asia
teachers:
  - ishaq-ibn-rahawayh
aliases:
  known-as:
    - المروزي
    - ابن نصر المروزي
  full:
    - محمد بن نصر بن الحجاج
  kunya:
    - أبو عبد الله
  nisba:
    - المروزي
ids:
  shamela: 310
  openiti: 0294IbnNasrMarwazi
  wikidata: Q12240275
  tdv: mervezi-muhammed-b-nasr
sources:
  - work: kahhala
    at: 12/78
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/21
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: المروزي
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "6352"
    for:
      - name
      - died
  - work: tdv
    at: mervezi-muhammed-b-nasr
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
