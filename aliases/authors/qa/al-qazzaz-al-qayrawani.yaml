id: al-qazzaz-al-qayrawani
name:
  ar: القزاز القيرواني
  en: al-Qazzaz al-Qayrawani
born: 342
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
  - work: kahhala
    at: 9/148
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/61
    for:
      - name
      - born
      - died
  - work: tdv
    at: kazzaz
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
