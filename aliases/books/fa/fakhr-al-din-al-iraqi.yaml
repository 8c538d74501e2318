- id: al-lamaat-fakhr-al-din-al-iraqi
  name:
    ar: اللمعات
    en: al-Lama'at
  language: fa
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Divine Flashes
  sources:
    - work: kahhala
      at: 1/38
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-fakhr-al-din-al-iraqi
  name:
    ar: ديوان فخر الدين العراقي
    en: Diwan Fakhr al-Din al-Iraqi
    translit: Dīwān Fakhr al-Dīn al-ʻIrāqī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: fahreddin-i-iraki
      for:
        - name
        - author
    - work: fihrist
      at: work_6441
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
