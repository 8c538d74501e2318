- id: diwan-abi-al-shis-al-khuzai
  name:
    ar: ديوان أبي الشيص الخزاعي
    en: Diwan Abi al-Shis al-Khuza'i
    translit: Dīwān Abī al-Shīṣ al-Khuzāʻī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0200AbuShis.Diwan
  sources:
    - work: openiti
      at: 0200AbuShis.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
