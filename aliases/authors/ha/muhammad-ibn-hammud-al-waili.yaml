id: muhammad-ibn-hammud-al-waili
name:
  ar: محمد بن حمود الوائلي
  en: Muhammad ibn Hammud al-Wa'ili
died: 1431
prominence: 1
ids:
  shamela: 1975
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
