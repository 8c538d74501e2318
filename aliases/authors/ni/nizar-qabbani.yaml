id: nizar-qabbani
name:
  ar: نزار قباني
  en: Nizar Qabbani
  translit: Nizār Qabbānī
died: 1419
prominence: 5
regions:
  - syria
review:
  status: model-labelled
