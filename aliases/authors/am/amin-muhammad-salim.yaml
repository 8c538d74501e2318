id: amin-muhammad-salim
name:
  ar: أمين محمد سالم
  en: Amin Muhammad Salim
prominence: 1
ids:
  shamela: 2157
review:
  status: model-labelled
