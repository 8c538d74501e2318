id: ali-al-bayyumi
name:
  ar: علي البيومي
  en: Ali al-Bayyumi
  translit: ʻAlī al-Bayyūmī
born: 1108
died: 1183
prominence: 2
school: shafii
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - علي بن حجازي بن محمد
ids:
  tdv: beyyumi
sources:
  - work: kahhala
    at: 7/56
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/768
    for:
      - name
      - born
      - died
  - work: tdv
    at: beyyumi
    for:
      - name
      - died
review:
  status: model-labelled
