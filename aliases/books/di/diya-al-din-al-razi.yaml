- id: ghayat-al-maram-fi-ilm-al-kalam-li-diya-al-din-al-razi
  name:
    ar: غاية المرام في علم الكلام لضياء الدين الرازي
    en: Ghayat al-Maram fi Ilm al-Kalam li-Diya al-Din al-Razi
    translit: Ghāyat al-marām fī ʻilm al-kalām li-Ḍiyāʼ al-Dīn al-Rāzī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/784
      for:
        - name
        - author
    - work: kahhala
      at: 7/282
      for:
        - name
        - author
  review:
    status: model-labelled
