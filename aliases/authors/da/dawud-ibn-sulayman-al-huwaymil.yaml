id: dawud-ibn-sulayman-al-huwaymil
name:
  ar: داود بن سليمان الهويمل
  en: Dawud ibn Sulayman al-Huwaymil
prominence: 1
ids:
  shamela: 2914
review:
  status: model-labelled
