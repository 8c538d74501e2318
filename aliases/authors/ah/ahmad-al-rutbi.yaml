id: ahmad-al-rutbi
name:
  ar: أحمد الرطبي
  en: Ahmad al-Rutbi
died: after 1292
prominence: 1
fields:
  - sufi
aliases:
  full:
    - أحمد بن عبد الرحمن بن يوسف بن عيسى
  nisba:
    - الهروي
sources:
  - work: kahhala
    at: 1/270
    for:
      - name
    says:
      died: alive in 1292
  - work: hadiyya
    at: 1/189
    for:
      - name
review:
  status: model-labelled
