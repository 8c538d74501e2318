id: abu-al-fath-al-karajaki
name:
  ar: أبو الفتح الكراجكي
  en: Abu al-Fath al-Karajaki
died: 449
prominence: 2
school: jafari
tradition: twelver
regions:
  - syria
aliases:
  full:
    - محمد بن علي بن عثمان
ids:
  openiti: 0449AbuFathKarajiki
review:
  status: model-labelled
