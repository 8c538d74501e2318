id: mihmas-al-jalud
name:
  ar: محماس الجلعود
  en: Mihmas al-Jal'ud
prominence: 1
ids:
  shamela: 1219
review:
  status: model-labelled
