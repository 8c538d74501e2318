id: nadiya-bint-ibrahim-al-nafisa
name:
  ar: نادية بنت إبراهيم النفيسة
  en: Nadiya bint Ibrahim al-Nafisa
prominence: 1
ids:
  shamela: 3150
review:
  status: model-labelled
