- id: al-ziyadat-min-maani-al-shir
  name:
    ar: الزيادات من معاني الشعر
    en: al-Ziyadat min Ma'ani al-Shi'r
    translit: al-Ziyādāt min Maʻānī al-shiʻr
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/51
      for:
        - name
        - author
    - work: idah
      at: 2/301
      for:
        - name
        - author
    - work: kahhala
      at: 1/308
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-al-akhbar-wa-al-ashar
  name:
    ar: عيون الأخبار والأشعار
    en: Uyun al-Akhbar wa-l-Ash'ar
    translit: ʻUyūn al-akhbār wa-al-ashʻār
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/51
      for:
        - name
        - author
    - work: kahhala
      at: 1/308
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhakkar-wa-l-muannath-abu-asida-al-nahwi
  name:
    ar: المذكر والمؤنث لأبي عصيدة النحوي
    en: al-Mudhakkar wa-l-Mu'annath li-Abi Asida al-Nahwi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 1/308
      for:
        - name
        - author
    - work: hadiyya
      at: 1/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-l-mamdud-abu-asida-al-nahwi
  name:
    ar: المقصور والممدود لأبي عصيدة النحوي
    en: al-Maqsur wa-l-Mamdud li-Abi Asida al-Nahwi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 1/308
      for:
        - name
        - author
    - work: hadiyya
      at: 1/51
      for:
        - name
        - author
  review:
    status: model-labelled
