id: haytham-ibn-fahd-al-rumi
name:
  ar: هيثم بن فهد الرومي
  en: Haytham ibn Fahd al-Rumi
prominence: 1
ids:
  shamela: 3131
review:
  status: model-labelled
