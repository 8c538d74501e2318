id: mahmud-shaltut
name:
  ar: محمود شلتوت
  en: Mahmud Shaltut
  translit: Maḥmūd Shaltūt
born: 1310
died: 1383
prominence: 3
tradition: sunni
regions:
  - egypt
aliases:
  known-as:
    - شلتوت
review:
  status: model-labelled
