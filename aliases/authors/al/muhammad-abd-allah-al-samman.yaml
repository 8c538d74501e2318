id: muhammad-abd-allah-al-samman
name:
  ar: محمد عبد الله السمان
  en: Muhammad Abd Allah al-Samman
prominence: 1
regions:
  - egypt
review:
  status: model-labelled
