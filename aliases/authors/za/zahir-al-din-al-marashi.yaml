id: zahir-al-din-al-marashi
name:
  ar: ظهير الدين المرعشي
  en: Zahir al-Din al-Mar'ashi
  translit: Ẓahīr al-Dīn al-Marʻashī
died: about 894
prominence: 2
fields:
  - historian
  - statesman
regions:
  - iran
aliases:
  full:
    - ظهير الدين بن نصير الدين بن كمال الدين
  nisba:
    - الحسيني
ids:
  tdv: marasi-zahiruddin
sources:
  - work: tdv
    at: marasi-zahiruddin
    for:
      - name
  - work: fihrist
    at: person_169861591
    for:
      - name
review:
  status: model-labelled
