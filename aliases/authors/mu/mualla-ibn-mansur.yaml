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
  - work: kahhala
    at: 12/309
    for:
      - name
      - died
  - work: taqrib
    at: "6806"
    for:
      - name
      - died
  - work: tdv
    at: mualla-b-mansur
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
