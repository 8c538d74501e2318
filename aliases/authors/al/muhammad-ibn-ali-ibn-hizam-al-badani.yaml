id: muhammad-ibn-ali-ibn-hizam-al-badani
name:
  ar: محمد بن علي بن حزام البعداني
  en: Muhammad ibn Ali ibn Hizam al-Ba'dani
prominence: 1
regions:
  - yemen
aliases:
  known-as:
    - محمد بن حزام
  nisba:
    - البعداني
ids:
  shamela: 3083
review:
  status: model-labelled
