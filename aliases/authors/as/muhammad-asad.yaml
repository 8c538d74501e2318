id: muhammad-asad
name:
  ar: محمد أسد
  en: Muhammad Asad
  translit: Muḥammad Asad
died: 1412
prominence: 3
fields:
  - thinker
  - exegete
regions:
  - europe
  - south-asia
aliases:
  exonym:
    - Leopold Weiss
review:
  status: model-labelled
