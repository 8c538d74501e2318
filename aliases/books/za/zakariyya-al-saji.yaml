- id: ikhtilaf-al-fuqaha-li-al-saji
  name:
    ar: اختلاف الفقهاء للساجي
    en: Ikhtilaf al-Fuqaha li-l-Saji
    translit: Ikhtilāf al-fuqahāʼ lil-Sājī
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/373
      for:
        - name
        - author
    - work: kahhala
      at: 4/184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-duafa-li-al-saji
  name:
    ar: الضعفاء للساجي
    en: al-Du'afa li-l-Saji
    translit: al-Ḍuʻafāʼ lil-Sājī
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: tdv
      at: saci-zekeriyya-b-yahya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilal-al-hadith-zakariyya-al-saji
  name:
    ar: علل الحديث لزكريا الساجي
    en: Ilal al-Hadith li-Zakariyya al-Saji
  genres:
    - hadith-defects
  prominence: 1
  sources:
    - work: kahhala
      at: 4/184
      for:
        - name
        - author
    - work: hadiyya
      at: 1/373
      for:
        - name
        - author
  review:
    status: model-labelled
