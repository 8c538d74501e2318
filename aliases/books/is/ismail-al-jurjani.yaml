- id: dhakhira-yi-khwarazmshahi
  name:
    ar: ذخيرة خوارزمشاهي
    en: Dhakhira-yi Khwarazmshahi
  language: fa
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - The Treasure of the Khwarazmshah
  sources:
    - work: kashf
      at: 1/824
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aghrad-al-tibbiyya-wa-al-mabahith-al-alaiyya
  name:
    ar: الأغراض الطبية والمباحث العلائية
    en: al-Aghrad al-Tibbiyya wa-l-Mabahith al-Ala'iyya
    translit: al-Aghrāḍ al-ṭibbīyah wa-al-mabāḥith al-ʻAlāʼīyah
  language: fa
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/130
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/210
      for:
        - author
    - work: fihrist
      at: work_731
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: zubdat-al-tibb
  name:
    ar: زبدة الطب
    en: Zubdat al-Tibb
    translit: Zubdat al-ṭibb
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/210
      for:
        - name
        - author
    - work: idah
      at: 1/611
      for:
        - name
        - author
    - work: kahhala
      at: 2/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khuffi-yi-alai
  name:
    ar: خفي علائي
    en: Khuffi-yi Ala'i
  language: fa
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/210
      for:
        - name
        - author
    - work: kashf
      at: 1/716
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
