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
review:
  status: model-labelled
