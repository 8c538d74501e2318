id: dirar-ibn-amr
name:
  ar: ضرار بن عمرو
  en: Dirar ibn Amr
died: about 200
prominence: 2
regions:
  - iraq
aliases:
  nisba:
    - الغطفاني
ids:
  tdv: dirar-b-amr
sources:
  - work: tdv
    at: dirar-b-amr
    for:
      - name
review:
  status: model-labelled
