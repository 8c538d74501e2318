- id: tabaqat-al-shafiiyya-li-ibn-sharaf-al-maqdisi
  name:
    ar: طبقات الشافعية لابن شرف المقدسي
    en: Tabaqat al-Shafi'iyya li-Ibn Sharaf al-Maqdisi
    translit: Ṭabaqāt al-Shāfiʻīyah li-Ibn Sharaf al-Maqdisī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/217
      for:
        - name
        - author
    - work: idah
      at: 2/79
      for:
        - name
        - author
    - work: kahhala
      at: 2/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asnan-al-miftah
  name:
    ar: أسنان المفتاح
    en: Asnan al-Miftah
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/217
      for:
        - name
        - author
    - work: idah
      at: 1/81
      for:
        - name
        - author
  review:
    status: model-labelled
