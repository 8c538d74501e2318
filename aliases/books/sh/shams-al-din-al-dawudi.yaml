- id: tabaqat-al-mufassirin-al-dawudi
  name:
    ar: طبقات المفسرين
    en: Tabaqat al-Mufassirin
    translit: Ṭabaqāt al-mufassirīn
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 27084
      publisher: دار الكتب العلمية
      place: بيروت
      volumes: 2
  ids:
    openiti: 0945ShamsDinDawudi.TabaqatMufassirin
  sources:
    - work: hadiyya
      at: 2/237
      for:
        - name
        - author
    - work: kahhala
      at: 10/304
      for:
        - name
        - author
    - work: zirikli
      at: الداودي
      for:
        - name
        - author
  review:
    status: model-labelled
