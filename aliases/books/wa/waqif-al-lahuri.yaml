- id: diwan-waqif-al-lahuri
  name:
    ar: ديوان واقف اللاهوري
    en: Diwan Waqif al-Lahuri
    translit: Dīwān Wāqif al-Lāhūrī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_4016
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
