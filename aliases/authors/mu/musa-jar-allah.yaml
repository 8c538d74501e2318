id: musa-jar-allah
name:
  ar: موسى جار الله
  en: Musa Jar Allah
died: 1369
prominence: 2
regions:
  - europe
aliases:
  regional:
    - Musa Bigiev
review:
  status: model-labelled
