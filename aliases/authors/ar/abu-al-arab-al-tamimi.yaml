id: abu-al-arab-al-tamimi
name:
  ar: أبو العرب التميمي
  en: Abu al-Arab al-Tamimi
born: 251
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
  - work: kahhala
    at: 8/243
    for:
      - name
      - died
  - work: hadiyya
    at: 2/37
    for:
      - died
  - work: zirikli
    at: أبو العرب التميمي
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebul-arab
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
