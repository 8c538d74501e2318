id: ali-al-amrusi
name:
  ar: علي العمروسي
  en: Ali al-Amrusi
died: 1173
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - علي بن خضر بن أحمد
  nisba:
    - العمروسي
sources:
  - work: kahhala
    at: 7/86
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/768
    for:
      - name
      - died
      - school
review:
  status: model-labelled
