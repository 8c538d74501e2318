id: al-kafi-al-tunisi
name:
  ar: الكافي التونسي
  en: al-Kafi al-Tunisi
born: 1278
died: 1380
prominence: 1
school: maliki
aliases:
  full:
    - محمد بن يوسف بن محمد بن سعد
ids:
  shamela: 2382
  openiti: 1380KafiTunisi
sources:
  - work: kahhala
    at: 12/136
    for:
      - name
      - born
      - school
    says:
      died: 1379
  - work: shamela
    for:
      - died
review:
  status: model-labelled
