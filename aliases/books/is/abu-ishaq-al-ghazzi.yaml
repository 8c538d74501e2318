- id: diwan-abi-ishaq-al-ghazzi
  name:
    ar: ديوان أبي إسحاق الغزي
    en: Diwan Abi Ishaq al-Ghazzi
    translit: Dīwān Abī Isḥāq al-Ghazzī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20763
      for:
        - name
        - author
  review:
    status: model-labelled
