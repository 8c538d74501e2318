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
sources:
  - work: kahhala
    at: 10/96
    for:
      - name
    says:
      died: alive before 372
  - work: hadiyya
    at: 2/60
    for:
      - name
    says:
      died: about 410
  - work: tdv
    at: sicistani-ebu-suleyman
    for:
      - name
review:
  status: model-labelled
