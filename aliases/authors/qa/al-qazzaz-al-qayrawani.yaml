id: al-qazzaz-al-qayrawani
name:
  ar: القزاز القيرواني
  en: al-Qazzaz al-Qayrawani
died: 412
prominence: 2
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن جعفر
  kunya:
    - أبو عبد الله
  nisba:
    - التميمي
    - القيرواني
    - القزاز
ids:
  shamela: 2398
  openiti: 0412IbnJacfarQayruwani
  tdv: kazzaz
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
