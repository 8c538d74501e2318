id: ibrahim-ibn-musa-ibn-maymun
name:
  ar: إبراهيم بن موسى بن ميمون
  en: Ibrahim ibn Musa ibn Maymun
died: 635
prominence: 2
tradition: jewish
regions:
  - egypt
aliases:
  exonym:
    - Abraham Maimonides
review:
  status: model-labelled
