id: hazim-haydar
name:
  ar: حازم حيدر
  en: Hazim Haydar
prominence: 1
ids:
  shamela: 943
review:
  status: model-labelled
