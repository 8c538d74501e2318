- id: diwan-ibrahim-ibn-al-abbas-al-suli
  name:
    ar: ديوان إبراهيم بن العباس الصولي
    en: Diwan Ibrahim ibn al-Abbas al-Suli
    translit: Dīwān Ibrāhīm ibn al-ʻAbbās al-Ṣūlī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: suli-ibrahim-b-abbas
      for:
        - name
        - author
  review:
    status: model-labelled
