id: ali-bahjat
name:
  ar: علي بهجت
  en: Ali Bahjat
  translit: ʻAlī Bahjat
born: 1274
died: 1342
prominence: 1
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - علي بهجت بن محمود بن علي
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 7/48
    for:
      - name
      - born
      - died
review:
  status: model-labelled
