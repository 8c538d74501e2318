id: thawudhusiyus
name:
  ar: ثاوذوسيوس
  en: Thawudhusiyus
prominence: 2
regions:
  - anatolia
aliases:
  exonym:
    - Theodosius of Bithynia
review:
  status: model-labelled
