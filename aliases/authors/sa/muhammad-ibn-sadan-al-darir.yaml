id: muhammad-ibn-sadan-al-darir
name:
  ar: محمد بن سعدان الضرير
  en: Muhammad ibn Sa'dan al-Darir
born: 161
died: 231
prominence: 1
regions:
  - iraq
aliases:
  full:
    - محمد بن سعدان
  kunya:
    - أبو جعفر
  laqab:
    - الضرير
  nisba:
    - الكوفي
ids:
  shamela: 2806
  openiti: 0231IbnSacdanDarir
  tdv: ibn-sadan-muhammed
sources:
  - work: kahhala
    at: 10/22
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/12
    for:
      - name
      - died
  - work: tdv
    at: ibn-sadan-muhammed
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
