id: abd-al-munim-al-jilyani
name:
  ar: عبد المنعم الجلياني
  en: Abd al-Mun'im al-Jilyani
  translit: ʻAbd al-Munʻim al-Jilyānī
born: 531
died: 602 or 603
prominence: 2
fields:
  - physician
  - poet
regions:
  - andalus
  - syria
aliases:
  full:
    - عبد المنعم بن عمر بن عبد الله
  kunya:
    - أبو الفضل
  nisba:
    - الغساني
ids:
  tdv: cilyani
sources:
  - work: kahhala
    at: 6/195
    for:
      - name
      - born
    says:
      died: 602
  - work: hadiyya
    at: 1/629
    for:
      - name
    says:
      died: 603
  - work: tdv
    at: cilyani
    for:
      - name
    says:
      died: 602
  - work: fihrist
    at: person_24989851
    for:
      - name
review:
  status: model-labelled
