id: ibn-al-muqri-al-yamani
name:
  ar: ابن المقري اليمني
  en: Ibn al-Muqri al-Yamani
born: 754
died: 837
prominence: 2
school: shafii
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
  - work: kahhala
    at: 2/262
    for:
      - born
      - died
  - work: hadiyya
    at: 1/216
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibnul-mukri-el-yemeni
    for:
      - name
      - born
      - died
review:
  status: model-labelled
