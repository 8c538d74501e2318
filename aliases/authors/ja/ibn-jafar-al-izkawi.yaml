id: ibn-jafar-al-izkawi
name:
  ar: ابن جعفر الإزكوي
  en: Ibn Ja'far al-Izkawi
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - oman
aliases:
  full:
    - محمد بن جعفر
  kunya:
    - أبو جابر
review:
  status: model-labelled
