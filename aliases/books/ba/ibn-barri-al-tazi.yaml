- id: al-kafi-fi-ilm-al-qawafi-li-ibn-barri-al-tazi
  name:
    ar: الكافي في علم القوافي لابن بري التازي
    en: al-Kafi fi Ilm al-Qawafi li-Ibn Barri al-Tazi
    translit: al-Kāfī fī ʻilm al-qawāfī li-Ibn Barrī al-Tāzī
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 7/220
      for:
        - name
        - author
  review:
    status: model-labelled
