id: abu-al-qasim-al-nuwayri
name:
  ar: أبو القاسم النويري
  en: Abu al-Qasim al-Nuwayri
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
