- id: tuhfat-al-masul
  name:
    ar: تحفة المسؤول في شرح مختصر منتهى السول
    en: Tuhfat al-Mas'ul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 32193
      publisher: دار البحوث للدراسات الإسلامية وإحياء التراث
      place: دبي
      year: 1422/2002
      volumes: 4
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0773IbnMusaRahuni.TuhfatMasul
  sources:
    - work: openiti
      at: 0773IbnMusaRahuni.TuhfatMasul
      for:
        - author
    - work: shamela
      at: "32193"
      for:
        - name
        - author
  review:
    status: model-labelled
