id: ali-al-ubaydali
name:
  ar: علي العبيدلي
  en: Ali al-Ubaydali
died: 748
prominence: 1
school: maliki
fields:
  - jurist
  - ascetic
regions:
  - ifriqiya
aliases:
  full:
    - علي بن عبد الله بن عياش
  nisba:
    - القيرواني
sources:
  - work: kahhala
    at: 7/139
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/719
    for:
      - name
      - died
      - school
review:
  status: model-labelled
