id: muhammad-husayn-al-jizani
name:
  ar: محمد حسين الجيزاني
  en: Muhammad Husayn al-Jizani
prominence: 2
ids:
  shamela: 1090
review:
  status: model-labelled
