id: juma-ali-al-khuli
name:
  ar: جمعة علي الخولي
  en: Jum'a Ali al-Khuli
prominence: 1
ids:
  shamela: 594
review:
  status: model-labelled
