id: abu-hamid-al-gharnati
name:
  ar: أبو حامد الغرناطي
  en: Abu Hamid al-Gharnati
died: 565
prominence: 2
aliases:
  full:
    - محمد بن عبد الرحيم
ids:
  openiti: 0565AbuHamidGharnati
  tdv: ebu-hamid-el-girnati
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
