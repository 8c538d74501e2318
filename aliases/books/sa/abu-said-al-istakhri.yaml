- id: al-aqdiya-li-abi-said-al-istakhri
  name:
    ar: الأقضية لأبي سعيد الإصطخري
    en: al-Aqdiya li-Abi Sa'id al-Istakhri
    translit: al-Aqḍiyah li-Abī Saʻīd al-Iṣṭakhrī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1395
      for:
        - name
        - author
    - work: hadiyya
      at: 1/269
      for:
        - name
        - author
    - work: kahhala
      at: 3/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shurut-wa-al-wathaiq-wa-al-mahadir-wa-al-sijillat
  name:
    ar: الشروط والوثائق والمحاضر والسجلات
    en: al-Shurut wa-l-Watha'iq wa-l-Mahadir wa-l-Sijillat
    translit: al-Shurūṭ wa-al-wathāʼiq wa-al-maḥāḍir wa-al-sijillāt
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/269
      for:
        - name
        - author
    - work: tdv
      at: istahri-ebu-said
      for:
        - name
        - author
  review:
    status: model-labelled
