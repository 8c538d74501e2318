- id: miftah-al-ulum
  name:
    ar: مفتاح العلوم
    en: Miftah al-Ulum
    translit: Miftāḥ al-ʻulūm
  genres:
    - rhetoric
    - grammar
  prominence: 3
  aliases:
    english-gloss:
      - The Key to the Sciences
  editions:
    - shamela: 26581
      publisher: دار الكتب العلمية
  ids:
    openiti: 0626IbnMuhammadKhwarazmiSakkaki.MiftahCulum
  review:
    status: model-labelled
