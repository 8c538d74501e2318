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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
