id: amina-muhammad-nusayr
name:
  ar: آمنة محمد نصير
  en: Amina Muhammad Nusayr
prominence: 1
regions:
  - egypt
ids:
  shamela: 2027
review:
  status: model-labelled
