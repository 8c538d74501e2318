id: hasan-tawfiq-al-adl
name:
  ar: حسن توفيق العدل
  en: Hasan Tawfiq al-Adl
born: 1278
died: 1322
prominence: 1
regions:
  - egypt
aliases:
  full:
    - حسن توفيق بن عبد الرحمن
ids:
  shamela: 2325
  openiti: 1322HasanTawfiqCadl
sources:
  - work: kahhala
    at: 3/211
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
