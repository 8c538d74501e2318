id: tariq-abd-al-halim
name:
  ar: طارق عبد الحليم
  en: Tariq Abd al-Halim
prominence: 1
ids:
  shamela: 191
review:
  status: model-labelled
