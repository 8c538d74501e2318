id: mahmud-muhammad-salim
name:
  ar: محمود محمد سالم
  en: Mahmud Muhammad Salim
prominence: 1
ids:
  shamela: 2119
review:
  status: model-labelled
