id: abu-abd-allah-al-alawi
name:
  ar: أبو عبد الله العلوي
  en: Abu Abd Allah al-Alawi
died: 445
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - iraq
aliases:
  full:
    - محمد بن علي بن الحسن
  nisba:
    - الكوفي
ids:
  openiti: 0445AbuCabdAllahCalawi
review:
  status: model-labelled
