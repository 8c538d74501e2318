- id: tuhfat-al-masul
  name:
    ar: تحفة المسؤول في شرح مختصر منتهى السول
    en: Tuhfat al-Mas'ul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 32193
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0773IbnMusaRahuni.TuhfatMasul
  review:
    status: model-labelled
