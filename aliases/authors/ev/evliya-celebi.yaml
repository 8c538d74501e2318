id: evliya-celebi
name:
  ar: أوليا جلبي
  en: Evliya Çelebi
  translit: Awliyā Jalabī
born: 1020
died: about 1095
prominence: 3
tradition: sunni
fields:
  - traveller
regions:
  - anatolia
aliases:
  full:
    - أوليا بن درويش محمد ظلي
  regional:
    - Evliya Çelebi
ids:
  viaf: "20478862"
  tdv: evliya-celebi
sources:
  - work: tdv
    at: evliya-celebi
    for:
      - name
review:
  status: model-labelled
