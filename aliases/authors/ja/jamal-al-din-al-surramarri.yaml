id: jamal-al-din-al-surramarri
name:
  ar: جمال الدين السرمري
  en: Jamal al-Din al-Surramarri
born: 696
died: 776
prominence: 1
school: hanbali
aliases:
  full:
    - يوسف بن محمد بن مسعود
  kunya:
    - أبو المظفر
  nisba:
    - السرمري
ids:
  shamela: 2659
  openiti: 0776JamalDinSurramarri
sources:
  - work: kahhala
    at: 13/332
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/558
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
