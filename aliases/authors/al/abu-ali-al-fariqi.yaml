id: abu-ali-al-fariqi
name:
  ar: أبو علي الفارقي
  en: Abu Ali al-Fariqi
  translit: Abū ʻAlī al-Fāriqī
born: 433
died: 528
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - الحسن بن إبراهيم بن علي بن برهون
sources:
  - work: kahhala
    at: 3/195
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/279
    for:
      - name
      - born
      - died
review:
  status: model-labelled
