id: salih-ali-al-awd
name:
  ar: صالح علي العود
  en: Salih Ali al-Awd
prominence: 1
ids:
  shamela: 19
review:
  status: model-labelled
