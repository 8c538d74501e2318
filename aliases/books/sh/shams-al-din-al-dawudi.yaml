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
  ids:
    openiti: 0945ShamsDinDawudi.TabaqatMufassirin
  review:
    status: model-labelled
