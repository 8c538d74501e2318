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
sources:
  - work: ibn-al-nadim
    at: "312"
    for:
      - name
review:
  status: model-labelled
