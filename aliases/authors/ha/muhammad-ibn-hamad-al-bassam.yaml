id: muhammad-ibn-hamad-al-bassam
name:
  ar: محمد بن حمد البسام
  en: Muhammad ibn Hamad al-Bassam
died: 1246
prominence: 1
aliases:
  nisba:
    - التميمي
    - النجدي
ids:
  shamela: 753
  openiti: 1246IbnHamadBassam
sources:
  - work: kahhala
    at: 9/268
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
