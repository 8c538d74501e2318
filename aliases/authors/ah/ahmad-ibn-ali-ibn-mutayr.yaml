id: ahmad-ibn-ali-ibn-mutayr
name:
  ar: أحمد بن علي ابن مطير
  en: Ahmad ibn Ali Ibn Mutayr
died: 1068 or 1075
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - أحمد بن علي بن محمد
  kunya:
    - أبو العباس
  nisba:
    - الحكمي
    - اليمني
sources:
  - work: kahhala
    at: 2/18
    for:
      - name
      - school
    says:
      died: 1075
  - work: hadiyya
    at: 1/162
    for:
      - name
      - school
    says:
      died: 1075
review:
  status: model-labelled
