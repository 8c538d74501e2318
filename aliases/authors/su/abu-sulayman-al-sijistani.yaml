id: abu-sulayman-al-sijistani
name:
  ar: أبو سليمان السجستاني
  en: Abu Sulayman al-Sijistani
died: about 380
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن طاهر بن بهرام
  nisba:
    - المنطقي
ids:
  tdv: sicistani-ebu-suleyman
review:
  status: model-labelled
