id: zayd-ibn-aslam
name:
  ar: زيد بن أسلم
  en: Zayd ibn Aslam
  translit: Zayd ibn Aslam
died: 136
prominence: 3
fields:
  - exegete
  - jurist
regions:
  - hijaz
aliases:
  nisba:
    - العدوي
ids:
  tdv: zeyd-b-eslem
sources:
  - work: kahhala
    at: 4/189
    for:
      - name
      - died
  - work: hadiyya
    at: 1/376
    for:
      - name
    says:
      died: 133
  - work: tdv
    at: zeyd-b-eslem
    for:
      - name
      - died
review:
  status: model-labelled
