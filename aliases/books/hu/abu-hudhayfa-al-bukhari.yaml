- id: al-mubtada-li-abi-hudhayfa-al-bukhari
  name:
    ar: المبتدأ لأبي حذيفة البخاري
    en: al-Mubtada li-Abi Hudhayfa al-Bukhari
    translit: al-Mubtadaʼ li-Abī Ḥudhayfah al-Bukhārī
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ebu-huzeyfe-el-buhari
      for:
        - name
        - author
  review:
    status: model-labelled
