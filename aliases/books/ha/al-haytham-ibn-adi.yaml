- id: tabaqat-al-fuqaha-wa-al-muhaddithin-li-al-haytham-ibn-adi
  name:
    ar: طبقات الفقهاء والمحدثين للهيثم بن عدي
    en: Tabaqat al-Fuqaha wa-l-Muhaddithin li-l-Haytham ibn Adi
    translit: Ṭabaqāt al-fuqahāʼ wa-al-muḥaddithīn lil-Haytham ibn ʻAdī
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1105
      for:
        - name
        - author
    - work: hadiyya
      at: 2/511
      for:
        - name
        - author
  review:
    status: model-labelled
