id: jamal-al-din-al-malati
name:
  ar: جمال الدين الملطي
  en: Jamal al-Din al-Malati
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
