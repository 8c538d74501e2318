id: baktamur-al-alami
name:
  ar: بكتمر العلمي
  en: Baktamur al-Alami
died: after 777
prominence: 1
fields:
  - litterateur
aliases:
  nisba:
    - العلمي
    - الآمدي
sources:
  - work: kahhala
    at: 3/55
    for:
      - name
    says:
      died: alive in 777
  - work: hadiyya
    at: 1/234
    for:
      - name
review:
  status: model-labelled
