id: ahmad-hamd-allah-al-anqarawi
name:
  ar: أحمد حمد الله الأنقروي
  en: Ahmad Hamd Allah al-Anqarawi
born: 1225
died: 1317
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  nisba:
    - الأنقروي
sources:
  - work: kahhala
    at: 1/210
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/195
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
