id: muhammad-ibn-adam-al-ithyubi
name:
  ar: محمد بن علي بن آدم الإثيوبي
  en: Muhammad ibn Ali ibn Adam al-Ithyubi
died: 1442
prominence: 2
aliases:
  known-as:
    - الإثيوبي
    - محمد آدم الإثيوبي
  full:
    - محمد بن علي بن آدم بن موسى
  nisba:
    - الإثيوبي
    - الإتيوبي
    - الولوي
ids:
  shamela: 445
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
