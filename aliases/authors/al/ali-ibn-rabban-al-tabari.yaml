id: ali-ibn-rabban-al-tabari
name:
  ar: علي بن ربن الطبري
  en: Ali ibn Rabban al-Tabari
died: after 240
prominence: 2
fields:
  - physician
aliases:
  known-as:
    - ابن ربن الطبري
    - ابن ربن
  full:
    - علي بن سهل ربن
  kunya:
    - أبو الحسن
  nisba:
    - الطبري
sources:
  - work: kahhala
    at: 7/106
    for:
      - name
  - work: hadiyya
    at: 1/669
    for:
      - name
    says:
      died: about 260
review:
  status: model-labelled
