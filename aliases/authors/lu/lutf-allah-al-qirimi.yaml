id: lutf-allah-al-qirimi
name:
  ar: لطف الله القريمي
  en: Lutf Allah al-Qirimi
born: 1078
died: 1161
prominence: 1
school: hanafi
fields:
  - preacher
regions:
  - syria
aliases:
  full:
    - لطف الله بن مصطفى
  nisba:
    - القريمي
sources:
  - work: kahhala
    at: 8/156
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/840
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
