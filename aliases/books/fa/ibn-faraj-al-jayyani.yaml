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
