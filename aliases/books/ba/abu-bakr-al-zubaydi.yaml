- id: tabaqat-al-nahwiyyin-wa-al-lughawiyyin
  name:
    ar: طبقات النحويين واللغويين
    en: Tabaqat al-Nahwiyyin wa al-Lughawiyyin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 13235
  ids:
    openiti: 0379Zubaydi.TabaqatNahwiyyinWaLughawiyyin
  review:
    status: model-labelled
