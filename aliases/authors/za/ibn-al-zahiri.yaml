id: ibn-al-zahiri
name:
  ar: ابن الظاهري
  en: Ibn al-Zahiri
born: 626
died: 696
prominence: 1
school: hanafi
aliases:
  full:
    - أحمد بن محمد بن عبد الله
  kunya:
    - أبو العباس
  laqab:
    - جمال الدين
ids:
  shamela: 1628
  openiti: 0696IbnZahiri
sources:
  - work: kahhala
    at: 2/122
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/101
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
