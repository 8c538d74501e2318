id: abu-said-al-jawani
name:
  ar: أبو سعيد الجاواني
  en: Abu Sa'id al-Jawani
  translit: Abū Saʻīd al-Jāwānī
born: 468
died: 561
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - محمد بن علي بن عبد الله
sources:
  - work: kahhala
    at: 11/23
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/95
    for:
      - name
      - born
      - died
review:
  status: model-labelled
