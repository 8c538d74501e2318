id: rashid-ahmad-gangohi
name:
  ar: رشيد أحمد الكنكوهي
  en: Rashid Ahmad Gangohi
  translit: Rashīd Aḥmad al-Kankūhī
born: 1244
died: 1323
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
  - sufi
regions:
  - south-asia
aliases:
  known-as:
    - الكنكوهي
    - رشيد الكنكوهي
    - Gangohi
  full:
    - رشيد أحمد بن هداية أحمد
  nisba:
    - الكنكوهي
    - الجنجوهي
    - الحنفي
ids:
  shamela: 3035
  openiti: 1323RashidAhmadGanguhi
  wikidata: Q3696193
  tdv: genguhi-resid-ahmed
sources:
  - work: tdv
    at: genguhi-resid-ahmed
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
