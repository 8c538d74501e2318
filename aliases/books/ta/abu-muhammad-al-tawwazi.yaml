- id: faaltu-wa-afaltu-li-al-tawwazi
  name:
    ar: فعلت وأفعلت للتوزي
    en: Fa'altu wa-Af'altu li-l-Tawwazi
    translit: Faʻaltu wa-afʻaltu lil-Tawwazī
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/440
      for:
        - name
        - author
    - work: idah
      at: 2/320
      for:
        - name
        - author
    - work: kahhala
      at: 6/143
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khayl-li-al-tawwazi
  name:
    ar: الخيل للتوزي
    en: al-Khayl li-l-Tawwazi
    translit: al-Khayl lil-Tawwazī
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/440
      for:
        - name
        - author
    - work: idah
      at: 2/294
      for:
        - name
        - author
    - work: kahhala
      at: 6/143
      for:
        - name
        - author
  review:
    status: model-labelled
