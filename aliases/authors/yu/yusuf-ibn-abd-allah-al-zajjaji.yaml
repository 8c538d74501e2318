id: yusuf-ibn-abd-allah-al-zajjaji
name:
  ar: يوسف بن عبد الله الزجاجي
  en: Yusuf ibn Abd Allah al-Zajjaji
  translit: Yūsuf ibn ʻAbd Allāh al-Zajjājī
died: 415
prominence: 1
fields:
  - philologist
aliases:
  full:
    - يوسف بن عبد الله
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 13/312
    for:
      - name
      - died
  - work: hadiyya
    at: 2/550
    for:
      - name
      - died
review:
  status: model-labelled
