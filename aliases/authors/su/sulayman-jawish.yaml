id: sulayman-jawish
name:
  ar: سليمان جاويش
  en: Sulayman Jawish
died: after 1290
prominence: 1
tradition: christian
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - سليمان بن خليل
sources:
  - work: kahhala
    at: 4/262
    for:
      - name
    says:
      died: alive in 1290
  - work: hadiyya
    at: 1/408
    for:
      - name
review:
  status: model-labelled
