id: ghada-al-samman
name:
  ar: غادة السمان
  en: Ghada al-Samman
prominence: 2
regions:
  - syria
review:
  status: model-labelled
