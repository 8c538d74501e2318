id: muhammad-al-ghazali-al-saqqa
name:
  ar: محمد الغزالي السقا
  en: Muhammad al-Ghazali al-Saqqa
died: 1416
prominence: 3
aliases:
  known-as:
    - محمد الغزالي
  full:
    - محمد الغزالي بن أحمد السقا
  nisba:
    - الغزالي
    - السقا
    - المصري
ids:
  shamela: 486
review:
  status: model-labelled
