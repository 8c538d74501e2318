id: yusuf-al-shalfun
name:
  ar: يوسف الشلفون
  en: Yusuf al-Shalfun
  translit: Yūsuf al-Shalfūn
born: 1255
died: 1314
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - يوسف بن فارس بن يوسف
sources:
  - work: kahhala
    at: 13/321
    for:
      - name
      - born
      - died
review:
  status: model-labelled
