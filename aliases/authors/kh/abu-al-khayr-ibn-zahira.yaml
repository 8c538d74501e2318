id: abu-al-khayr-ibn-zahira
name:
  ar: أبو الخير ابن ظهيرة
  en: Abu al-Khayr Ibn Zahira
died: about 910
prominence: 1
aliases:
  ism:
    - محمد
  nisba:
    - القرشي
ids:
  shamela: 2181
  openiti: 0910MuhammadIbnZahiraQurashi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
