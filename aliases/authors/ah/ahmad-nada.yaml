id: ahmad-nada
name:
  ar: أحمد ندى
  en: Ahmad Nada
died: 1294
prominence: 1
fields:
  - naturalist
  - translator
regions:
  - egypt
sources:
  - work: kahhala
    at: 2/193
    for:
      - name
      - died
review:
  status: model-labelled
