- id: mutashabih-al-quran-al-azim-li-ibn-al-munadi
  name:
    ar: متشابه القرآن العظيم لابن المنادي
    en: Mutashabih al-Qur'an al-Azim li-Ibn al-Munadi
    translit: Mutashābih al-Qurʼān al-ʻaẓīm li-Ibn al-Munādī
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-munadi
      for:
        - name
        - author
  review:
    status: model-labelled
