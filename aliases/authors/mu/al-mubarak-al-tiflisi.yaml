id: al-mubarak-al-tiflisi
name:
  ar: المبارك التفليسي
  en: al-Mubarak al-Tiflisi
died: after 644
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - المبارك بن محمد بن علي
  nisba:
    - الموسوي
    - التفليسي
sources:
  - work: kahhala
    at: 13/415
    for:
      - name
    says:
      died: alive in 644
  - work: hadiyya
    at: 2/3
    for:
      - name
      - died
      - school
review:
  status: model-labelled
