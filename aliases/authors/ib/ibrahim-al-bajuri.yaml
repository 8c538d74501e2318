id: ibrahim-al-bajuri
name:
  ar: إبراهيم الباجوري
  en: Ibrahim al-Bajuri
  translit: Ibrāhīm al-Bājūrī
born: 1198
died: 1276 or 1277
prominence: 4
school: shafii
tradition: sunni
regions:
  - egypt
teachers:
  - abd-allah-al-sharqawi
  - al-amir-al-kabir
aliases:
  known-as:
    - الباجوري
    - البيجوري
  full:
    - إبراهيم بن محمد بن أحمد
  laqab:
    - برهان الدين
  nisba:
    - الباجوري
    - البيجوري
    - الشافعي
ids:
  lc: n84030637
  tdv: bacuri
note: Rector of al-Azhar, author of widely taught glosses on law and theology.
review:
  status: model-labelled
