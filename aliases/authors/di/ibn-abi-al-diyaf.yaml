id: ibn-abi-al-diyaf
name:
  ar: ابن أبي الضياف
  en: Ibn Abi al-Diyaf
died: 1291
prominence: 2
regions:
  - ifriqiya
aliases:
  full:
    - أحمد بن أبي الضياف
  ism:
    - أحمد
sources:
  - work: kahhala
    at: 1/255
    for:
      - name
      - aliases
      - died
  - work: hadiyya
    at: 1/190
    for:
      - name
      - died
review:
  status: model-labelled
