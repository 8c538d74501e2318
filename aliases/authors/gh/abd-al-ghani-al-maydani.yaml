id: abd-al-ghani-al-maydani
name:
  ar: عبد الغني الميداني
  en: Abd al-Ghani al-Maydani
  translit: ʻAbd al-Ghanī al-Maydānī
born: 1222
died: 1298
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - syria
teachers:
  - ibn-abidin
aliases:
  known-as:
    - الغنيمي الميداني
  full:
    - عبد الغني بن طالب بن حمادة
  nisba:
    - الغنيمي
    - الميداني
    - الدمشقي
    - الحنفي
ids:
  shamela: 1276
  openiti: 1298IbnTalibDimashqiMaydani
  wikidata: Q4702880
  tdv: meydani-abdulgani-b-talib
sources:
  - work: kahhala
    at: 5/274
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: meydani-abdulgani-b-talib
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
