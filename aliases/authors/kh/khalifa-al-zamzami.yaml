id: khalifa-al-zamzami
name:
  ar: خليفة الزمزمي
  en: Khalifa al-Zamzami
died: about 1061
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - خليفة بن أبي الفرج
  nisba:
    - الزمزمي
    - البيضاوي
    - المكي
sources:
  - work: kahhala
    at: 4/108
    for:
      - name
      - school
    says:
      died: 1061
  - work: hadiyya
    at: 1/350
    for:
      - name
      - school
    says:
      died: 1061
review:
  status: model-labelled
