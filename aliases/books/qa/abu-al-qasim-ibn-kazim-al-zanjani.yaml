- id: al-maqasid-al-muhimmat
  name:
    ar: المقاصد المهمات في صيغ العقود والإيقاعات
    en: al-Maqasid al-Muhimmat fi Siyagh al-Uqud wa-l-Iqa'at
    translit: al-Maqāṣid al-muhimmāt fī ṣiyagh al-ʻuqūd wa-al-īqāʻāt
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/112
      for:
        - name
        - author
  review:
    status: model-labelled
