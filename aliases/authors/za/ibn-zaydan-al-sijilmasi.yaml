id: ibn-zaydan-al-sijilmasi
name:
  ar: ابن زيدان السجلماسي
  en: Ibn Zaydan al-Sijilmasi
born: 1290
died: 1365
prominence: 2
regions:
  - morocco
aliases:
  known-as:
    - عبد الرحمن بن زيدان
  full:
    - عبد الرحمن بن محمد
ids:
  shamela: 2847
sources:
  - work: kahhala
    at: 5/176
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
