- id: diwan-husayn-thanai-al-mashhadi
  name:
    ar: ديوان حسين ثنائي المشهدي
    en: Diwan Husayn Thana'i al-Mashhadi
    translit: Dīwān Ḥusayn Thanāʼī al-Mashhadī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20678
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
