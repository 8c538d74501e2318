id: muhammad-fahmi-ali-abu-al-safa
name:
  ar: محمد فهمي علي أبو الصفا
  en: Muhammad Fahmi Ali Abu al-Safa
prominence: 1
ids:
  shamela: 2146
review:
  status: model-labelled
