id: abu-al-ala-al-hamadhani
name:
  ar: أبو العلاء الهمذاني
  en: Abu al-Ala al-Hamadhani
born: 488
died: 569
prominence: 2
regions:
  - iran
aliases:
  full:
    - الحسن بن أحمد بن الحسن بن أحمد بن محمد بن سهل
  kunya:
    - أبو العلاء
  nisba:
    - الهمذاني
    - العطار
ids:
  shamela: 1707
sources:
  - work: kahhala
    at: 3/197
    for:
      - born
      - died
  - work: hadiyya
    at: 1/280
    for:
      - died
disagreements:
  - about: died
    shamela: 1707
    reason: He died in 569; the catalogue transposes two digits.
review:
  status: model-labelled
