id: muhammad-rawwas-qalaji
name:
  ar: محمد رواس قلعجي
  en: Muhammad Rawwas Qal'aji
died: 1435
prominence: 2
ids:
  shamela: 353
review:
  status: model-labelled
