id: ali-ibn-rabban-al-tabari
name:
  ar: علي بن ربن الطبري
  en: Ali ibn Rabban al-Tabari
died: after 240
prominence: 2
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
review:
  status: model-labelled
