id: ibn-al-talla
name:
  ar: ابن الطلاع
  en: Ibn al-Talla
died: 497
prominence: 2
school: maliki
regions:
  - andalus
aliases:
  full:
    - محمد بن الفرج
  kunya:
    - أبو عبد الله
  nisba:
    - القرطبي
    - الطلاعي
ids:
  shamela: 1360
  openiti: 0497IbnFarajIbnTallacQurtubi
  tdv: ibnut-talla
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
