id: muhammad-abd-al-maqsud-jab-allah
name:
  ar: محمد عبد المقصود جاب الله
  en: Muhammad Abd al-Maqsud Jab Allah
prominence: 1
ids:
  shamela: 1824
review:
  status: model-labelled
