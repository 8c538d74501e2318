id: mahmud-shaltut
name:
  ar: محمود شلتوت
  en: Mahmud Shaltut
  translit: Maḥmūd Shaltūt
born: 1310
died: 1383
prominence: 3
tradition: sunni
fields:
  - jurist
  - exegete
regions:
  - egypt
aliases:
  known-as:
    - شلتوت
ids:
  tdv: seltut-mahmud
sources:
  - work: tdv
    at: seltut-mahmud
    for:
      - name
review:
  status: model-labelled
