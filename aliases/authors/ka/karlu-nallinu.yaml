id: karlu-nallinu
name:
  ar: كارلو نلينو
  en: Karlu Nallinu
born: 1288
died: 1357
prominence: 2
fields:
  - historian
regions:
  - europe
aliases:
  regional:
    - Carlo Alfonso Nallino
sources:
  - work: kahhala
    at: 8/137
    for:
      - name
      - born
      - died
review:
  status: model-labelled
