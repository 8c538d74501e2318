id: ibn-al-hajj-al-numayri
name:
  ar: ابن الحاج النميري
  en: Ibn al-Hajj al-Numayri
  translit: Ibn al-Ḥājj al-Numayrī
born: 713
died: after 768
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - andalus
aliases:
  full:
    - إبراهيم بن عبد الله
  kunya:
    - أبو إسحاق
  nisba:
    - الغرناطي
ids:
  openiti: 0768IbrahimIbnCabdAllahIbnHajj
  tdv: ibnul-hac-en-numeyri
sources:
  - work: kahhala
    at: 1/51
    for:
      - name
      - born
    says:
      died: 768
  - work: hadiyya
    at: 1/16
    for:
      - name
      - born
    says:
      died: 769
  - work: tdv
    at: ibnul-hac-en-numeyri
    for:
      - name
  - work: openiti
    at: 0768IbrahimIbnCabdAllahIbnHajj
    for:
      - name
review:
  status: model-labelled
