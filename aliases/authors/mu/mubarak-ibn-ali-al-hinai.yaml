id: mubarak-ibn-ali-al-hinai
name:
  ar: مبارك بن علي الهنائي
  en: Mubarak ibn Ali al-Hina'i
died: 1379
prominence: 1
fields:
  - historian
regions:
  - east-africa
aliases:
  regional:
    - Mbarak Ali Hinawy
sources:
  - work: fihrist
    at: person_305366593
    for:
      - name
review:
  status: model-labelled
