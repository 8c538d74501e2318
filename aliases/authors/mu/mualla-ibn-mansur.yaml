id: mualla-ibn-mansur
name:
  ar: معلى بن منصور
  en: Mu'alla ibn Mansur
died: 211
prominence: 2
school: hanafi
regions:
  - iraq
aliases:
  kunya:
    - أبو يعلى
  nisba:
    - الرازي
ids:
  shamela: 3180
  tdv: mualla-b-mansur
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
