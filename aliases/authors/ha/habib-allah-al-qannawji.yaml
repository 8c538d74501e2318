id: habib-allah-al-qannawji
name:
  ar: حبيب الله القنوجي
  en: Habib Allah al-Qannawji
died: 1140
prominence: 1
fields:
  - sufi
regions:
  - south-asia
aliases:
  nisba:
    - القنوجي
sources:
  - work: kahhala
    at: 3/187
    for:
      - name
      - died
review:
  status: model-labelled
