id: najm-al-din-ibn-al-lubudi
name:
  ar: نجم الدين ابن اللبودي
  en: Najm al-Din Ibn al-Lubudi
  translit: Najm al-Dīn Ibn al-Lubūdī
born: 607
died: 670
prominence: 2
fields:
  - physician
  - philosopher
regions:
  - syria
aliases:
  full:
    - يحيى بن محمد بن عبدان
  kunya:
    - أبو زكريا
ids:
  tdv: ibnul-lebbudi
sources:
  - work: kahhala
    at: 13/211
    for:
      - name
      - born
    says:
      died: 661
  - work: hadiyya
    at: 2/524
    for:
      - name
      - born
    says:
      died: 666
  - work: tdv
    at: ibnul-lebbudi
    for:
      - name
      - died
review:
  status: model-labelled
