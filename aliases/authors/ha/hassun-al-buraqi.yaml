id: hassun-al-buraqi
name:
  ar: حسون البراقي
  en: Hassun al-Buraqi
  translit: Ḥassūn al-Burāqī
died: 1332
prominence: 1
fields:
  - historian
regions:
  - iraq
ids:
  openiti: 1332HassunBuraqi
sources:
  - work: openiti
    at: 1332HassunBuraqi
    for:
      - name
      - died
review:
  status: model-labelled
