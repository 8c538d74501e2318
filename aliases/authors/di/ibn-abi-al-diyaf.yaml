id: ibn-abi-al-diyaf
name:
  ar: ابن أبي الضياف
  en: Ibn Abi al-Diyaf
died: 1291
prominence: 2
regions:
  - ifriqiya
aliases:
  ism:
    - أحمد
review:
  status: model-labelled
