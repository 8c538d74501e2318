id: abu-zayd-al-qurashi
name:
  ar: أبو زيد القرشي
  en: Abu Zayd al-Qurashi
prominence: 2
aliases:
  full:
    - محمد بن أبي الخطاب
  kunya:
    - أبو زيد
  nisba:
    - القرشي
ids:
  shamela: 800
  openiti: 0170AbuZaydQurashi
  wikidata: Q12178011
note: His dates are unknown; the catalogue gives 170 AH, and many scholars place him a century or more later.
sources:
  - work: kahhala
    at: 9/281
    for:
      - name
    says:
      died: 170
  - work: hadiyya
    at: 2/8
    says:
      died: 170
review:
  status: model-labelled
