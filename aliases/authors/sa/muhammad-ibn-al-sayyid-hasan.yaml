id: muhammad-ibn-al-sayyid-hasan
name:
  ar: محمد بن السيد حسن
  en: Muhammad ibn al-Sayyid Hasan
died: 866
prominence: 1
ids:
  shamela: 1777
  openiti: 0866MuhammadIbnSayyidHasan
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
