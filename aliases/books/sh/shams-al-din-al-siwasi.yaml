- id: ibratnuma
  name:
    ar: عبرت نما
    en: Ibratnuma
    translit: ʻIbratnumā
  language: ota
  genres:
    - sufism
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: semseddin-sivasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gulshanabad
  name:
    ar: گلشن آباد
    en: Gulshanabad
    translit: Gulshanābād
  language: ota
  genres:
    - sufism
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: semseddin-sivasi
      for:
        - name
        - author
  review:
    status: model-labelled
