id: id-fahmi
name:
  ar: عيد فهمي
  en: Id Fahmi
prominence: 1
ids:
  shamela: 1078
review:
  status: model-labelled
