- id: diwan-al-muthaqqib-al-abdi
  name:
    ar: ديوان المثقب العبدي
    en: Diwan al-Muthaqqib al-Abdi
    translit: Dīwān al-Muthaqqib al-ʻAbdī
  genres:
    - poetry
  prominence: 1
  sources:
    - work: openiti
      at: 0001MuthaqqibCabdi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
