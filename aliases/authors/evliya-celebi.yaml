id: evliya-celebi
name:
  ar: أوليا جلبي
  en: Evliya Çelebi
died: about 1095
prominence: 3
aliases:
  full:
    - أوليا بن درويش محمد ظلي
  regional:
    - Evliya Çelebi
review:
  status: model-labelled
