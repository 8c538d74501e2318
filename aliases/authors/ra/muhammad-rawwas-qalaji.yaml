id: muhammad-rawwas-qalaji
name:
  ar: محمد رواس قلعجي
  en: Muhammad Rawwas Qal'aji
died: 1435
prominence: 2
ids:
  shamela: 353
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
