id: abu-al-arab-al-tamimi
name:
  ar: أبو العرب التميمي
  en: Abu al-Arab al-Tamimi
died: 333
prominence: 2
school: maliki
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن أحمد بن تميم
  kunya:
    - أبو العرب
  nisba:
    - التميمي
    - الإفريقي
ids:
  shamela: 1350
  openiti: 0333AbuCarabTamimi
  tdv: ebul-arab
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
