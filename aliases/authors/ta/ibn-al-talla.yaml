id: ibn-al-talla
name:
  ar: ابن الطلاع
  en: Ibn al-Talla
born: 404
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
  - work: kahhala
    at: 11/123
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/78
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: ابن الطلاع
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibnut-talla
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
