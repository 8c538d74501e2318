- id: diwan-hamd-allah-hamdi
  name:
    ar: ديوان حمد الله حمدي
    en: Diwan Hamd Allah Hamdi
    translit: Dīwān Ḥamd Allāh Ḥamdī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: hamdullah-hamdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: yusuf-va-zulaykha-li-hamd-allah-hamdi
  name:
    ar: يوسف وزليخا لحمد الله حمدي
    en: Yusuf va Zulaykha li-Hamd Allah Hamdi
    translit: Yūsuf va Zulaykhā li-Ḥamd Allāh Ḥamdī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_23372
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: layla-wa-majnun-hamd-allah-hamdi
  name:
    ar: ليلى ومجنون لحمد الله حمدي
    en: Layla wa-Majnun li-Hamd Allah Hamdi
  language: ota
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_23381
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
