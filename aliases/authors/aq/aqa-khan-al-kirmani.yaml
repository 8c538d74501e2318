id: aqa-khan-al-kirmani
name:
  ar: آقا خان الكرماني
  en: Aqa Khan al-Kirmani
died: 1314
prominence: 2
fields:
  - thinker
  - historian
regions:
  - iran
aliases:
  regional:
    - Mirza Aqa Khan Kermani
sources:
  - work: fihrist
    at: person_79145663030605070860
    for:
      - name
review:
  status: model-labelled
