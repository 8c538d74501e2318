id: ibrahim-al-zamzami
name:
  ar: إبراهيم الزمزمي
  en: Ibrahim al-Zamzami
born: 1110
died: 1195
prominence: 1
school: shafii
fields:
  - astronomer
regions:
  - hijaz
aliases:
  nisba:
    - الزمزمي
    - المكي
sources:
  - work: kahhala
    at: 1/98
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/40
    for:
      - name
      - born
      - died
review:
  status: model-labelled
