id: ahmad-ibn-muhammad-al-sharqawi
name:
  ar: أحمد بن محمد الشرقاوي
  en: Ahmad ibn Muhammad al-Sharqawi
prominence: 1
ids:
  shamela: 29
review:
  status: model-labelled
