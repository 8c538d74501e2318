id: ahmad-qamha
name:
  ar: أحمد قمحة
  en: Ahmad Qamha
born: 1283
died: 1360
prominence: 1
fields:
  - jurist
regions:
  - egypt
sources:
  - work: kahhala
    at: 2/51
    for:
      - name
      - born
      - died
review:
  status: model-labelled
