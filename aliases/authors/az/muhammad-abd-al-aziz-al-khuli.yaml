id: muhammad-abd-al-aziz-al-khuli
name:
  ar: محمد عبد العزيز الخولي
  en: Muhammad Abd al-Aziz al-Khuli
born: 1310
died: 1349
prominence: 1
regions:
  - egypt
aliases:
  full:
    - محمد عبد العزيز بن علي
ids:
  shamela: 1358
  openiti: 1349MuhammadCabdCazizKhawli
sources:
  - work: kahhala
    at: 10/175
    for:
      - name
      - born
      - died
  - work: zirikli
    at: محمد عبد العزيز الخولي
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
