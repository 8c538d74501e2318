id: uthman-al-dujai
name:
  ar: عثمان الضجاعي
  en: Uthman al-Duja'i
died: after 986
prominence: 1
regions:
  - yemen
aliases:
  full:
    - عثمان بن أحمد بن موسى
  nisba:
    - الضجاعي
    - الحكمي
sources:
  - work: kahhala
    at: 6/250
    for:
      - name
    says:
      died: alive in 986
  - work: hadiyya
    at: 1/656
    for:
      - name
    says:
      died: about 986
review:
  status: model-labelled
