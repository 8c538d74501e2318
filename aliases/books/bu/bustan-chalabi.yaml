- id: sulaymannamah-li-bustan-chalabi
  name:
    ar: سليمان نامه لبستان چلبي
    en: Sulaymannamah li-Bustan Chalabi
    translit: Sulaymānnāmah li-Bustān Chalabī
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: bostan-celebi
      for:
        - name
        - author
  review:
    status: model-labelled
