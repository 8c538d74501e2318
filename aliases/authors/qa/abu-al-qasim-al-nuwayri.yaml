id: abu-al-qasim-al-nuwayri
name:
  ar: أبو القاسم النويري
  en: Abu al-Qasim al-Nuwayri
born: 801
died: 857
prominence: 2
school: maliki
aliases:
  full:
    - محمد بن محمد بن محمد
  laqab:
    - محب الدين
ids:
  shamela: 2511
  openiti: 0857MuhibbDinNuwayri
sources:
  - work: kahhala
    at: 11/250
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 11/286
    for:
      - name
      - born
      - school
    says:
      died: 897
  - work: hadiyya
    at: 2/199
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
