id: fahd-abd-allah-ali-al-khatlan
name:
  ar: فهد عبد الله علي الختلان
  en: Fahd Abd Allah Ali al-Khatlan
prominence: 1
ids:
  shamela: 1248
review:
  status: model-labelled
