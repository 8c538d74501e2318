- id: diwan-sad-al-din-rahai
  name:
    ar: ديوان سعد الدين رهائي
    en: Diwan Sa'd al-Din Raha'i
    translit: Dīwān Saʻd al-Dīn Rahāʼī
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_20715
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
