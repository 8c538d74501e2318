id: buruqlus
name:
  ar: برقلس
  en: Buruqlus
died: about 141 BH
prominence: 2
regions:
  - europe
aliases:
  exonym:
    - Proclus
review:
  status: model-labelled
