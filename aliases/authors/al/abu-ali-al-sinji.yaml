id: abu-ali-al-sinji
name:
  ar: أبو علي السنجي
  en: Abu Ali al-Sinji
  translit: Abū ʻAlī al-Sinjī
died: 430 or 433
prominence: 2
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - الحسين بن شعيب
  nisba:
    - المروزي
ids:
  tdv: sinci
sources:
  - work: kahhala
    at: 4/11
    for:
      - name
    says:
      died: 430
  - work: hadiyya
    at: 1/309
    for:
      - name
    says:
      died: 433
  - work: tdv
    at: sinci
    for:
      - name
    says:
      died: 430
review:
  status: model-labelled
