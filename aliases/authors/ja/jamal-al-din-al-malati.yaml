id: jamal-al-din-al-malati
name:
  ar: جمال الدين الملطي
  en: Jamal al-Din al-Malati
born: 726
died: 803
prominence: 1
school: hanafi
aliases:
  full:
    - يوسف بن موسى بن محمد
  kunya:
    - أبو المحاسن
ids:
  shamela: 1473
  openiti: 0803IbnMusaJamalDinMalati
sources:
  - work: kahhala
    at: 13/338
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
  - work: zirikli
    at: الجمال الملطي
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
