id: evliya-celebi
name:
  ar: أوليا جلبي
  en: Evliya Çelebi
  translit: Awliyā Jalabī
born: 1020
died: about 1095
prominence: 3
tradition: sunni
regions:
  - anatolia
aliases:
  full:
    - أوليا بن درويش محمد ظلي
  regional:
    - Evliya Çelebi
review:
  status: model-labelled
