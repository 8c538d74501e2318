- id: diwan-nizam-al-din-ahmad-suhayli
  name:
    ar: ديوان نظام الدين أحمد سهيلي
    en: Diwan Nizam al-Din Ahmad Suhayli
    translit: Dīwān Niẓām al-Dīn Aḥmad Suhaylī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20392
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
