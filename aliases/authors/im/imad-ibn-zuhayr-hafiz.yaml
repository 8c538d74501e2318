id: imad-ibn-zuhayr-hafiz
name:
  ar: عماد بن زهير حافظ
  en: Imad ibn Zuhayr Hafiz
prominence: 1
ids:
  shamela: 1603
review:
  status: model-labelled
