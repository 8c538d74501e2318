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
sources:
  - work: kahhala
    at: 11/27
    for:
      - name
      - died
  - work: hadiyya
    at: 2/70
    for:
      - name
      - died
review:
  status: model-labelled
