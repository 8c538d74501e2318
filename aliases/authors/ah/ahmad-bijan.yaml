id: ahmad-bijan
name:
  ar: أحمد بيجان
  en: Ahmad Bijan
  translit: Aḥmad Bījān
died: after 870
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  regional:
    - Ahmed Bîcan
ids:
  tdv: ahmed-bican
sources:
  - work: tdv
    at: ahmed-bican
    for:
      - name
review:
  status: model-labelled
