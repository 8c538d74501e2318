id: abu-muhammad-ibn-al-dahhan-al-lughawi
name:
  ar: أبو محمد ابن الدهان اللغوي
  en: Abu Muhammad Ibn al-Dahhan al-Lughawi
died: 447
prominence: 1
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - حسن بن محمد بن علي بن رجاء
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 3/286
    for:
      - name
      - died
  - work: hadiyya
    at: 1/276
    for:
      - name
      - died
review:
  status: model-labelled
