id: nimat-allah-wali
name:
  ar: نعمة الله ولي
  en: Ni'mat Allah Wali
  translit: Niʻmat Allāh Walī
died: 834
prominence: 3
regions:
  - iran
aliases:
  nisba:
    - الكرماني
ids:
  tdv: nimetullah-i-veli
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
