id: khalid-al-mutlaq
name:
  ar: خالد المطلق
  en: Khalid al-Mutlaq
prominence: 1
ids:
  shamela: 2862
review:
  status: model-labelled
