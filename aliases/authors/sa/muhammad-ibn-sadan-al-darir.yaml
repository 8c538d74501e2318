id: muhammad-ibn-sadan-al-darir
name:
  ar: محمد بن سعدان الضرير
  en: Muhammad ibn Sa'dan al-Darir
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
