id: al-sayyida-nafisa
name:
  ar: السيدة نفيسة
  en: al-Sayyida Nafisa
  translit: al-Sayyidah Nafīsah
born: 145
died: 208
prominence: 3
regions:
  - egypt
aliases:
  full:
    - نفيسة بنت الحسن بن زيد
ids:
  tdv: nefise-bint-hasan
sources:
  - work: tdv
    at: nefise-bint-hasan
    for:
      - born
      - died
review:
  status: model-labelled
