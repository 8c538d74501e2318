id: ibn-safwan-al-malaqi
name:
  ar: ابن صفوان المالقي
  en: Ibn Safwan al-Malaqi
born: 675
died: 763
prominence: 1
fields:
  - litterateur
  - poet
regions:
  - andalus
aliases:
  full:
    - أحمد بن إبراهيم بن أحمد بن صفوان
sources:
  - work: kahhala
    at: 1/133
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/111
    for:
      - name
      - died
review:
  status: model-labelled
