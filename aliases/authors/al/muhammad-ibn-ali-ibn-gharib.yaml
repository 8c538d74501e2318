id: muhammad-ibn-ali-ibn-gharib
name:
  ar: محمد بن علي بن غريب
  en: Muhammad ibn Ali ibn Gharib
died: 1209
prominence: 1
regions:
  - najd
ids:
  shamela: 1929
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
