id: afdal-al-din-al-kashani
name:
  ar: أفضل الدين الكاشاني
  en: Afdal al-Din al-Kashani
prominence: 2
regions:
  - iran
aliases:
  known-as:
    - بابا أفضل
ids:
  viaf: "211269318"
review:
  status: model-labelled
