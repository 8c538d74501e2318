id: abu-hashisha-al-tunburi
name:
  ar: أبو حشيشة الطنبوري
  en: Abu Hashisha al-Tunburi
  translit: Abū Ḥashīshah al-Ṭunbūrī
died: 3rd century
prominence: 1
fields:
  - musician
regions:
  - iraq
aliases:
  full:
    - محمد بن علي بن أمية
sources:
  - work: kahhala
    at: 10/310
    for:
      - name
    says:
      died: 250
  - work: hadiyya
    at: 2/21
    for:
      - name
    says:
      died: about 290
review:
  status: model-labelled
