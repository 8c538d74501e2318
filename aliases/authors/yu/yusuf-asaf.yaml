id: yusuf-asaf
name:
  ar: يوسف آصاف
  en: Yusuf Asaf
  translit: Yūsuf Āṣāf
born: 1276
died: 1357
prominence: 1
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - يوسف بن همام
sources:
  - work: kahhala
    at: 13/276
    for:
      - name
    says:
      died: alive in 1347
  - work: kahhala
    at: 13/340
    for:
      - name
      - born
      - died
review:
  status: model-labelled
