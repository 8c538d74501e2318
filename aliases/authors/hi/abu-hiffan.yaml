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
  - work: kahhala
    at: 6/23
    says:
      died: 195
  - work: hadiyya
    at: 1/448
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
