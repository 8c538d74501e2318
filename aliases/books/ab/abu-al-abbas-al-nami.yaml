- id: diwan-abi-al-abbas-al-nami
  name:
    ar: ديوان أبي العباس النامي
    en: Diwan Abi al-Abbas al-Nami
    translit: Dīwān Abī al-ʻAbbās al-Nāmī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: nami
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amali-li-abi-al-abbas-al-nami
  name:
    ar: الأمالي لأبي العباس النامي
    en: al-Amali li-Abi al-Abbas al-Nami
    translit: al-Amālī li-Abī al-ʻAbbās al-Nāmī
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/69
      for:
        - name
        - author
    - work: kahhala
      at: 2/100
      for:
        - name
        - author
  review:
    status: model-labelled
