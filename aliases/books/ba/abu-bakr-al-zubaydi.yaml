- id: tabaqat-al-nahwiyyin-wa-al-lughawiyyin
  name:
    ar: طبقات النحويين واللغويين
    en: Tabaqat al-Nahwiyyin wa-l-Lughawiyyin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 13235
      editor: محمد أبو الفضل إبراهيم
      publisher: دار المعارف
  ids:
    openiti: 0379Zubaydi.TabaqatNahwiyyinWaLughawiyyin
  sources:
    - work: kahhala
      at: 9/198
      for:
        - name
        - author
  review:
    status: model-labelled
