id: muhammad-mazhar-siddiqi
name:
  ar: محمد مظهر صديقي
  en: Muhammad Mazhar Siddiqi
prominence: 1
ids:
  shamela: 2293
review:
  status: model-labelled
