id: ali-al-qarni
name:
  ar: علي القرني
  en: Ali al-Qarni
prominence: 1
ids:
  shamela: 658
review:
  status: model-labelled
