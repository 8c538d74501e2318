id: awwad-al-mutiq
name:
  ar: عواد المعتق
  en: Awwad al-Mu'tiq
prominence: 1
ids:
  shamela: 2090
review:
  status: model-labelled
