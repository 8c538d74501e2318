id: ali-ibn-abd-allah-al-antaki
name:
  ar: علي بن عبد الله الأنطاكي
  en: Ali ibn Abd Allah al-Antaki
died: 1008
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - علي بن عبد الله
  nisba:
    - الأنطاكي
    - الرومي
sources:
  - work: kahhala
    at: 7/131
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/751
    for:
      - name
      - died
review:
  status: model-labelled
