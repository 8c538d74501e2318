id: yusuf-ibn-musa-al-sabti
name:
  ar: يوسف بن موسى السبتي
  en: Yusuf ibn Musa al-Sabti
died: about 700
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - يوسف بن موسى بن أبي عيسى
  kunya:
    - أبو يعقوب
  nisba:
    - الغساني
    - السبتي
sources:
  - work: kahhala
    at: 13/337
    for:
      - name
    says:
      died: 700
review:
  status: model-labelled
