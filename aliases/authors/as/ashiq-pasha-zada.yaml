id: ashiq-pasha-zada
name:
  ar: عاشق باشا زاده
  en: Ashiq Pasha Zada
died: after 889
prominence: 2
regions:
  - anatolia
aliases:
  regional:
    - Âşıkpaşazâde
ids:
  tdv: asikpasazade
sources:
  - work: tdv
    at: asikpasazade
    for:
      - name
review:
  status: model-labelled
