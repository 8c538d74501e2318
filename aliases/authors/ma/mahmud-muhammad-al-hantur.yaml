id: mahmud-muhammad-al-hantur
name:
  ar: محمود محمد الحنطور
  en: Mahmud Muhammad al-Hantur
prominence: 1
ids:
  shamela: 2461
review:
  status: model-labelled
