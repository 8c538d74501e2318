id: makhtumquli-faraghi
name:
  ar: مختومقلي فراغي
  en: Makhtumquli Faraghi
prominence: 2
regions:
  - central-asia
aliases:
  regional:
    - Magtymguly Pyragy
review:
  status: model-labelled
