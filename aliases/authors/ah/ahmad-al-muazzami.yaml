id: ahmad-al-muazzami
name:
  ar: أحمد المعظمي
  en: Ahmad al-Mu'azzami
died: after 624
prominence: 1
fields:
  - jurist
aliases:
  full:
    - أحمد بن محمد بن الحسين بن تميم
  nisba:
    - التميمي
sources:
  - work: kahhala
    at: 2/95
    for:
      - name
      - died
review:
  status: model-labelled
