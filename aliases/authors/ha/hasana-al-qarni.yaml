id: hasana-al-qarni
name:
  ar: حسنة القرني
  en: Hasana al-Qarni
prominence: 1
aliases:
  nisba:
    - القرني
ids:
  shamela: 3178
review:
  status: model-labelled
