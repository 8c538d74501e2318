id: muhammad-khaldun-maliki
name:
  ar: محمد خلدون مالكي
  en: Muhammad Khaldun Maliki
prominence: 1
ids:
  shamela: 2528
review:
  status: model-labelled
