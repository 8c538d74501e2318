- id: al-hadaiq-li-ibn-faraj-al-jayyani
  name:
    ar: الحدائق لابن فرج الجياني
    en: al-Hada'iq li-Ibn Faraj al-Jayyani
    translit: al-Ḥadāʼiq li-Ibn Faraj al-Jayyānī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ibn-ferec-el-ceyyani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-muntazin-wa-l-qaimin
  name:
    ar: كتاب المنتزين والقائمين بالأندلس وأخبارهم
    en: Kitab al-Muntazin wa-l-Qa'imin bi-l-Andalus wa-Akhbarihim
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 2/143
      for:
        - name
        - author
    - work: hadiyya
      at: 1/64
      for:
        - name
        - author
  review:
    status: model-labelled
