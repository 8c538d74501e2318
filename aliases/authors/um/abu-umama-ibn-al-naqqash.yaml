id: abu-umama-ibn-al-naqqash
name:
  ar: أبو أمامة ابن النقاش
  en: Abu Umama Ibn al-Naqqash
  translit: Abū Umāmah Ibn al-Naqqāsh
died: 763
prominence: 2
school: shafii
fields:
  - jurist
  - exegete
regions:
  - egypt
aliases:
  full:
    - محمد بن علي بن عبد الواحد
  laqab:
    - شمس الدين
  nisba:
    - الدكالي
ids:
  tdv: ibnun-nakkas
sources:
  - work: kahhala
    at: 11/25
    for:
      - name
      - died
  - work: hadiyya
    at: 2/162
    for:
      - name
      - died
  - work: tdv
    at: ibnun-nakkas
    for:
      - name
      - died
  - work: fihrist
    at: person_90065392
    for:
      - name
review:
  status: model-labelled
