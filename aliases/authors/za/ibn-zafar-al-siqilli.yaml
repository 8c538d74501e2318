id: ibn-zafar-al-siqilli
name:
  ar: ابن ظفر الصقلي
  en: Ibn Zafar al-Siqilli
died: 565
prominence: 2
regions:
  - syria
aliases:
  ism:
    - محمد
ids:
  openiti: 0565IbnZafar
  viaf: "12694190"
  tdv: ibn-zafer
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
