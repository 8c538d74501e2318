id: abu-al-hasan-al-amiri
name:
  ar: أبو الحسن العامري
  en: Abu al-Hasan al-Amiri
died: 381
prominence: 2
regions:
  - khurasan
aliases:
  full:
    - محمد بن يوسف
ids:
  openiti: 0381MuhammadIbnYusufCamiri
  tdv: amiri-ebul-hasan
sources:
  - work: kahhala
    at: 12/127
    for:
      - name
      - died
  - work: tdv
    at: amiri-ebul-hasan
    for:
      - name
      - died
review:
  status: model-labelled
