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
  - work: kahhala
    at: 10/158
    for:
      - name
      - died
  - work: hadiyya
    at: 2/95
    says:
      died: 564
  - work: tdv
    at: ebu-hamid-el-girnati
    for:
      - name
      - died
review:
  status: model-labelled
