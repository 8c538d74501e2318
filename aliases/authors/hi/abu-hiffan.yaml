id: abu-hiffan
name:
  ar: أبو هفان
  en: Abu Hiffan
died: 257
prominence: 2
regions:
  - iraq
aliases:
  full:
    - عبد الله بن أحمد بن حرب
  nisba:
    - المهزمي
    - العبدي
ids:
  shamela: 1246
  openiti: 0257AbuHiffanMihzami
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
