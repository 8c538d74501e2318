id: makhtumquli-faraghi
name:
  ar: مختومقلي فراغي
  en: Makhtumquli Faraghi
died: about 1197
prominence: 2
regions:
  - central-asia
aliases:
  regional:
    - Magtymguly Pyragy
ids:
  tdv: mahtumkulu
sources:
  - work: tdv
    at: mahtumkulu
    for:
      - name
review:
  status: model-labelled
