- id: manavi-li-ibrahim-gulshani
  name:
    ar: معنوي لإبراهيم گلشني
    en: Ma'navi li-Ibrahim Gulshani
    translit: Maʻnavī li-Ibrāhīm Gulshanī
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ibrahim-gulseni
      for:
        - name
        - author
  review:
    status: model-labelled
