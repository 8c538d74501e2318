id: ibn-ghallab-al-misrati
name:
  ar: ابن غلاب المسراتي
  en: Ibn Ghallab al-Misrati
born: 576
died: 646
prominence: 1
school: maliki
fields:
  - jurist
  - sufi
regions:
  - ifriqiya
aliases:
  kunya:
    - أبو محمد
  nisba:
    - المسراتي
    - القيرواني
sources:
  - work: kahhala
    at: 5/226
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/570
    for:
      - name
      - died
      - school
review:
  status: model-labelled
