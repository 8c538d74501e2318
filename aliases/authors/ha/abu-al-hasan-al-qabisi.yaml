id: abu-al-hasan-al-qabisi
name:
  ar: أبو الحسن القابسي
  en: Abu al-Hasan al-Qabisi
  translit: Abū al-Ḥasan al-Qābisī
born: 324
died: 403
prominence: 3
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - ifriqiya
aliases:
  known-as:
    - ابن القابسي
  full:
    - علي بن محمد بن خلف
  nisba:
    - المعافري
    - القيرواني
ids:
  tdv: kabisi--fakih
sources:
  - work: kahhala
    at: 7/194
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/685
    for:
      - name
      - born
      - died
  - work: tdv
    at: kabisi--fakih
    for:
      - name
      - died
review:
  status: model-labelled
