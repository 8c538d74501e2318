id: ashiq-chalabi
name:
  ar: عاشق چلبي
  en: Ashiq Chalabi
  translit: ʻĀshiq Chalabī
died: 979
prominence: 2
fields:
  - poet
  - historian
regions:
  - anatolia
aliases:
  full:
    - محمد بن علي
  regional:
    - Âşık Çelebi
ids:
  tdv: asik-celebi
sources:
  - work: hadiyya
    at: 2/252
    for:
      - name
      - died
  - work: tdv
    at: asik-celebi
    for:
      - name
      - died
review:
  status: model-labelled
