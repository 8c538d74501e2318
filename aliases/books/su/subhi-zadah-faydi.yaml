- id: diwan-subhi-zadah-faydi
  name:
    ar: ديوان صبحي زاده فيضي
    en: Diwan Subhi Zadah Faydi
    translit: Dīwān Ṣubḥī Zādah Fayḍī
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: feyzi-subhizade
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haft-sayyarah
  name:
    ar: هفت سياره
    en: Haft Sayyarah
    translit: Haft sayyārah
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: tdv
      at: feyzi-subhizade
      for:
        - name
        - author
  review:
    status: model-labelled
