id: shibli-numani
name:
  ar: شبلي النعماني
  en: Shibli al-Nu'mani
died: 1332
prominence: 3
aliases:
  full:
    - محمد شبلي بن حبيب الله
  nisba:
    - النعماني
review:
  status: model-labelled
