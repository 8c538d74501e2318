id: ibn-al-ukhuwwa
name:
  ar: ابن الأخوة
  en: Ibn al-Ukhuwwa
born: 648
died: 729
prominence: 2
school: shafii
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
  - work: kahhala
    at: 11/181
    for:
      - name
      - born
      - died
  - work: zirikli
    at: ابن الأخوة
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-uhuvve
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
