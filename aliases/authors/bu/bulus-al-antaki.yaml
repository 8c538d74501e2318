id: bulus-al-antaki
name:
  ar: بولس الأنطاكي
  en: Bulus al-Antaki
prominence: 2
tradition: christian
regions:
  - syria
aliases:
  exonym:
    - Paul of Antioch
review:
  status: model-labelled
