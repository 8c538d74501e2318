- id: tarikh-al-muhaddithin-li-ahmad-ibn-said-al-sadafi
  name:
    ar: تاريخ المحدثين لأحمد بن سعيد الصدفي
    en: Tarikh al-Muhaddithin li-Ahmad ibn Sa'id al-Sadafi
    translit: Tārīkh al-muḥaddithīn li-Aḥmad ibn Saʻīd al-Ṣadafī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/63
      for:
        - name
        - author
    - work: idah
      at: 1/217
      for:
        - name
        - author
  review:
    status: model-labelled
