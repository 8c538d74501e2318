id: ali-ibn-ahmad-al-zawawi
name:
  ar: علي بن أحمد الزواوي
  en: Ali ibn Ahmad al-Zawawi
died: 828
prominence: 1
school: maliki
fields:
  - traditionist
regions:
  - maghrib
aliases:
  full:
    - علي بن أحمد بن عبد المؤمن
  nisba:
    - الزواوي
    - المغربي
sources:
  - work: kahhala
    at: 7/19
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/730
    for:
      - name
      - died
      - school
review:
  status: model-labelled
