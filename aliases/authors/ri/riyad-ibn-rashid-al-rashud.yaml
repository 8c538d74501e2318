id: riyad-ibn-rashid-al-rashud
name:
  ar: رياض بن راشد آل رشود
  en: Riyad ibn Rashid Al Rashud
prominence: 1
ids:
  shamela: 2780
review:
  status: model-labelled
