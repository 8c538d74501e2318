id: mahmud-sami-al-barudi
name:
  ar: محمود سامي البارودي
  en: Mahmud Sami al-Barudi
  translit: Maḥmūd Sāmī al-Bārūdī
born: 1255
died: 1322
prominence: 4
regions:
  - egypt
review:
  status: model-labelled
