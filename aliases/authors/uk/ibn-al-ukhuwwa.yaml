id: ibn-al-ukhuwwa
name:
  ar: ابن الأخوة
  en: Ibn al-Ukhuwwa
died: 729
prominence: 2
aliases:
  full:
    - محمد بن محمد بن أحمد
  laqab:
    - ضياء الدين
  nisba:
    - القرشي
    - الشافعي
ids:
  shamela: 86
  openiti: 0729IbnUkhuwwa
  wikidata: Q96782408
  tdv: ibnul-uhuvve
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
