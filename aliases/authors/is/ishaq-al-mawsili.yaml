id: ishaq-al-mawsili
name:
  ar: إسحاق الموصلي
  en: Ishaq al-Mawsili
  translit: Isḥāq al-Mawṣilī
born: 150
died: 235
prominence: 3
fields:
  - musician
  - poet
regions:
  - iraq
aliases:
  full:
    - إسحاق بن إبراهيم بن ماهان
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 2/227
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/197
    for:
      - name
      - born
      - died
review:
  status: model-labelled
