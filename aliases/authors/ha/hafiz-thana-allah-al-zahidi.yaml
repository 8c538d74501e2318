id: hafiz-thana-allah-al-zahidi
name:
  ar: حافظ ثناء الله الزاهدي
  en: Hafiz Thana Allah al-Zahidi
prominence: 1
regions:
  - south-asia
ids:
  shamela: 1317
review:
  status: model-labelled
