id: al-hadi-al-sarmi
name:
  ar: الهادي الصرمي
  en: al-Hadi al-Sarmi
died: about 1130
prominence: 1
fields:
  - physician
  - astronomer
regions:
  - yemen
aliases:
  full:
    - الهادي بن علي
  nisba:
    - الصنعاني
    - الصرمي
sources:
  - work: kahhala
    at: 13/126
    for:
      - name
    says:
      died: 1130
  - work: hadiyya
    at: 2/502
    for:
      - name
      - died
review:
  status: model-labelled
