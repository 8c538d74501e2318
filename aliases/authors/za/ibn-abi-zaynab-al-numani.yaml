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
sources:
  - work: kahhala
    at: 8/195
    for:
      - name
    says:
      died: 360
  - work: hadiyya
    at: 2/46
    for:
      - died
review:
  status: model-labelled
