id: abd-al-hafiz-al-ujaymi
name:
  ar: عبد الحفيظ العجيمي
  en: Abd al-Hafiz al-Ujaymi
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  nisba:
    - العجيمي
    - المكي
sources:
  - work: kahhala
    at: 5/89
    for:
      - name
      - school
    says:
      died: 1235
  - work: hadiyya
    at: 1/502
    for:
      - name
      - school
    says:
      died: 1235
review:
  status: model-labelled
