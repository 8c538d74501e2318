id: abu-al-abbas-al-darjini
name:
  ar: أبو العباس الدرجيني
  en: Abu al-Abbas al-Darjini
died: about 670
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - ifriqiya
aliases:
  full:
    - أحمد بن سعيد
ids:
  openiti: 0670AhmadDarjini
  tdv: dercini
sources:
  - work: kahhala
    at: 1/233
    for:
      - name
    says:
      died: 626
  - work: tdv
    at: dercini
    for:
      - name
review:
  status: model-labelled
