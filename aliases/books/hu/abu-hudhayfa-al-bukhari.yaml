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

- id: kitab-al-futuh-abu-hudhayfa-al-bukhari
  name:
    ar: كتاب الفتوح لأبي حذيفة البخاري
    en: Kitab al-Futuh li-Abi Hudhayfa al-Bukhari
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 2/231
      for:
        - name
        - author
    - work: kashf
      at: 2/1240
      for:
        - name
        - author
  review:
    status: model-labelled
