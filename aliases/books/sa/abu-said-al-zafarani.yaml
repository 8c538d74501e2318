- id: al-musnad-li-abi-said-al-zafarani
  name:
    ar: المسند لأبي سعيد الزعفراني
    en: al-Musnad li-Abi Sa'id al-Za'farani
    translit: al-Musnad li-Abī Saʻīd al-Zaʻfarānī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/305
      for:
        - name
        - author
    - work: kahhala
      at: 4/55
      for:
        - name
        - author
  review:
    status: model-labelled
