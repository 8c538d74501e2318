id: muhammad-mahmud-atiyya
name:
  ar: محمد محمود عطية
  en: Muhammad Mahmud Atiyya
prominence: 1
ids:
  shamela: 2745
review:
  status: model-labelled
