id: taqi-al-din-al-hisni
name:
  ar: تقي الدين الحصني
  en: Taqi al-Din al-Hisni
died: 829
prominence: 3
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
review:
  status: model-labelled
