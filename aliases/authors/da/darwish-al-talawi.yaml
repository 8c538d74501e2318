id: darwish-al-talawi
name:
  ar: درويش الطالوي
  en: Darwish al-Talawi
born: 950
died: 1014
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - syria
aliases:
  full:
    - درويش بن محمد بن أحمد
  kunya:
    - أبو المعالي
sources:
  - work: kahhala
    at: 4/144
    for:
      - name
      - born
      - died
review:
  status: model-labelled
