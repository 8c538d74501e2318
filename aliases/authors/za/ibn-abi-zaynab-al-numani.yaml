id: ibn-abi-zaynab-al-numani
name:
  ar: ابن أبي زينب النعماني
  en: Ibn Abi Zaynab al-Nu'mani
died: about 360
prominence: 2
tradition: twelver
regions:
  - iraq
  - syria
teachers:
  - al-kulayni
aliases:
  full:
    - محمد بن إبراهيم بن جعفر
review:
  status: model-labelled
