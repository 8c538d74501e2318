id: abu-al-anbas-al-saymari
name:
  ar: أبو العنبس الصيمري
  en: Abu al-Anbas al-Saymari
  translit: Abū al-ʻAnbas al-Ṣaymarī
died: 275
prominence: 2
fields:
  - poet
  - litterateur
regions:
  - iraq
aliases:
  full:
    - محمد بن إسحاق بن إبراهيم
  nisba:
    - الكوفي
ids:
  tdv: ebul-anbes-es-saymeri
sources:
  - work: kahhala
    at: 9/38
    for:
      - name
      - died
  - work: hadiyya
    at: 2/18
    for:
      - name
    says:
      died: about 275
  - work: tdv
    at: ebul-anbes-es-saymeri
    for:
      - name
      - died
review:
  status: model-labelled
