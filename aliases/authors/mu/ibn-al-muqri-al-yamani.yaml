id: ibn-al-muqri-al-yamani
name:
  ar: ابن المقري اليمني
  en: Ibn al-Muqri al-Yamani
died: 837
prominence: 2
aliases:
  known-as:
    - ابن المقري
  full:
    - إسماعيل بن أبي بكر بن عبد الله
  kunya:
    - أبو محمد
  laqab:
    - شرف الدين
  nisba:
    - اليمني
    - الشاوري
    - الشافعي
ids:
  viaf: "88091445"
  tdv: ibnul-mukri-el-yemeni
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
