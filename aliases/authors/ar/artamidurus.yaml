id: artamidurus
name:
  ar: أرطاميدورس
  en: Artamidurus
prominence: 2
regions:
  - anatolia
aliases:
  exonym:
    - Artemidorus
review:
  status: model-labelled
