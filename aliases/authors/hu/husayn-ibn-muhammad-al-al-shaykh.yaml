id: husayn-ibn-muhammad-al-al-shaykh
name:
  ar: حسين بن محمد آل الشيخ
  en: Husayn ibn Muhammad Al al-Shaykh
prominence: 1
ids:
  shamela: 595
review:
  status: model-labelled
