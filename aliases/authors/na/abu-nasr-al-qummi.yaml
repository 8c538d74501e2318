id: abu-nasr-al-qummi
name:
  ar: أبو نصر القمي
  en: Abu Nasr al-Qummi
  translit: Abū Naṣr al-Qummī
died: after 357
prominence: 1
fields:
  - astronomer
aliases:
  full:
    - الحسن بن علي
sources:
  - work: kahhala
    at: 3/263
    for:
      - name
    says:
      died: alive in 357
  - work: hadiyya
    at: 1/270
    for:
      - name
  - work: fihrist
    at: person_f3407
    for:
      - name
review:
  status: model-labelled
