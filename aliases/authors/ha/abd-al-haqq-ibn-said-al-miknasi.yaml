id: abd-al-haqq-ibn-said-al-miknasi
name:
  ar: عبد الحق بن سعيد المكناسي
  en: Abd al-Haqq ibn Sa'id al-Miknasi
died: after 761
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - عبد الحق بن سعيد بن محمد
  kunya:
    - أبو محمد
  nisba:
    - المغربي
    - المكناسي
sources:
  - work: kahhala
    at: 5/91
    for:
      - name
      - school
    says:
      died: alive in 761
  - work: hadiyya
    at: 1/502
    for:
      - name
      - school
review:
  status: model-labelled
