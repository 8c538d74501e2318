id: abu-abd-allah-al-fakihi
name:
  ar: أبو عبد الله الفاكهي
  en: Abu Abd Allah al-Fakihi
died: after 272
prominence: 2
aliases:
  known-as:
    - الفاكهي
  full:
    - محمد بن إسحاق بن العباس
  kunya:
    - أبو عبد الله
  nisba:
    - الفاكهي
    - المكي
ids:
  shamela: 229
  openiti: 0272IbnIshaqFakihi
  wikidata: Q4702369
sources:
  - work: kahhala
    at: 9/40
    for:
      - name
    says:
      died: 272
  - work: hadiyya
    at: 2/20
    for:
      - name
    says:
      died: about 285
  - work: shamela
    for:
      - died
review:
  status: model-labelled
