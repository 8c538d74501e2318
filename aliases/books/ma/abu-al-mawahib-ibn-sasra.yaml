- id: fadail-al-sahaba-abu-al-mawahib-ibn-sasra
  name:
    ar: فضائل الصحابة لأبي المواهب ابن صصرى
    en: Fada'il al-Sahaba li-Abi al-Mawahib Ibn Sasra
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 3/301
      for:
        - name
        - author
    - work: hadiyya
      at: 1/279
      for:
        - name
        - author
    - work: idah
      at: 2/196
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-shuyukh-abu-al-mawahib-ibn-sasra
  name:
    ar: معجم الشيوخ لأبي المواهب ابن صصرى
    en: Mu'jam al-Shuyukh li-Abi al-Mawahib Ibn Sasra
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/301
      for:
        - name
        - author
    - work: hadiyya
      at: 1/279
      for:
        - name
        - author
    - work: idah
      at: 2/509
      for:
        - name
        - author
  review:
    status: model-labelled
