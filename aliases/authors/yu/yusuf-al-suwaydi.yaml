id: yusuf-al-suwaydi
name:
  ar: يوسف السويدي
  en: Yusuf al-Suwaydi
born: 1270
died: 1348
prominence: 1
fields:
  - statesman
regions:
  - iraq
aliases:
  full:
    - يوسف بن نعمان بن محمد سعيد بن أحمد بن عبد الله
  kunya:
    - أبو الوفاء
  nisba:
    - السويدي
sources:
  - work: kahhala
    at: 13/338
    for:
      - name
      - born
      - died
review:
  status: model-labelled
