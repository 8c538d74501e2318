id: hashim-ashari
name:
  ar: هاشم أشعري
  en: Hasyim Asy'ari
died: 1366
prominence: 3
aliases:
  full:
    - محمد هاشم بن أشعري
  nisba:
    - الجومباني
  regional:
    - Hasyim Asy'ari
review:
  status: model-labelled
