id: taqi-al-din-al-hisni
name:
  ar: تقي الدين الحصني
  en: Taqi al-Din al-Hisni
  translit: Taqī al-Dīn al-Ḥiṣnī
born: 752
died: 829
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - الحصني
  full:
    - أبو بكر بن محمد بن عبد المؤمن
  laqab:
    - تقي الدين
  nisba:
    - الحصني
    - الحسيني
    - الدمشقي
    - الشافعي
ids:
  shamela: 501
  openiti: 0829TaqiDinDimashqiHisni
  viaf: "225750873"
  tdv: hisni
sources:
  - work: kahhala
    at: 3/74
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/236
    for:
      - name
      - school
    says:
      died: 839
  - work: tdv
    at: hisni
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
