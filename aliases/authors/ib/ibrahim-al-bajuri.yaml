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
theology: ashari
fields:
  - jurist
  - theologian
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
sources:
  - work: kahhala
    at: 1/84
    for:
      - name
      - born
      - school
    says:
      died: 1277
  - work: hadiyya
    at: 1/41
    for:
      - name
      - born
      - school
    says:
      died: 1276
  - work: tdv
    at: bacuri
    says:
      died: 1277
review:
  status: model-labelled
