id: raid-ibn-hamdan-al-hazimi
name:
  ar: رائد بن حمدان الحازمي
  en: Ra'id ibn Hamdan al-Hazimi
prominence: 1
aliases:
  nisba:
    - الحازمي
ids:
  shamela: 2606
review:
  status: model-labelled
