id: muhammad-khayr-ramadan-yusuf
name:
  ar: محمد خير رمضان يوسف
  en: Muhammad Khayr Ramadan Yusuf
prominence: 2
aliases:
  known-as:
    - محمد خير رمضان
ids:
  shamela: 2428
review:
  status: model-labelled
