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

- id: hatk-sutur-al-mulhidin
  name:
    ar: هتك ستور الملحدين
    en: Hatk Sutur al-Mulhidin
    translit: Hatk sutūr al-mulḥidīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/2028
      for:
        - name
        - author
    - work: hadiyya
      at: 2/51
      for:
        - name
        - author
    - work: kahhala
      at: 13/6
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-fuqaha-al-mutaakhkhirin
  name:
    ar: أخبار الفقهاء المتأخرين من أهل قرطبة
    en: Akhbar al-Fuqaha al-Muta'akhkhirin min Ahl Qurtuba
    translit: Akhbār al-fuqahāʼ al-mutaʼakhkhirīn min ahl Qurṭubah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/28
      for:
        - name
        - author
    - work: hadiyya
      at: 2/51
      for:
        - name
        - author
    - work: kahhala
      at: 13/6
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wadih-fi-al-arabiyya
  name:
    ar: الواضح في العربية
    en: al-Wadih fi al-Arabiyya
    translit: al-Wāḍiḥ fī al-ʻArabīyah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1995
      for:
        - name
        - author
    - work: hadiyya
      at: 2/51
      for:
        - name
        - author
    - work: kahhala
      at: 13/6
      for:
        - name
        - author
  review:
    status: model-labelled
