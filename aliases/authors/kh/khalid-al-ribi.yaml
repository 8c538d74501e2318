id: khalid-al-ribi
name:
  ar: خالد الربعي
  en: Khalid al-Rib'i
prominence: 1
ids:
  shamela: 2409
review:
  status: model-labelled
