id: ahmad-al-qusayyir
name:
  ar: أحمد القصير
  en: Ahmad al-Qusayyir
prominence: 1
ids:
  shamela: 64
review:
  status: model-labelled
