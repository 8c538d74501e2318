- id: diwan-qaf-zadah-faidi
  name:
    ar: ديوان قاف زاده فائضي
    en: Diwan Qaf Zadah Fa'idi
    translit: Dīwān Qāf Zādah Fāʼiḍī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: kafzade-faizi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-ashar
  name:
    ar: زبدة الأشعار
    en: Zubdat al-Ash'ar
    translit: Zubdat al-ashʻār
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: kafzade-faizi
      for:
        - name
        - author
  review:
    status: model-labelled
