- id: mukhtar-al-hikam
  name:
    ar: مختار الحكم ومحاسن الكلم
    en: Mukhtar al-Hikam
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - Choice Maxims and Finest Sayings
      - The Dicts and Sayings of the Philosophers
  sources:
    - work: hadiyya
      at: 2/4
      for:
        - name
        - author
    - work: kahhala
      at: 8/175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasaya-wa-l-amthal-wa-l-mujaz
  name:
    ar: الوصايا والأمثال والموجز من محكم الأقوال
    en: al-Wasaya wa-l-Amthal wa-l-Mujaz min Muhkam al-Aqwal
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/175
      for:
        - name
        - author
    - work: hadiyya
      at: 2/4
      for:
        - name
        - author
    - work: idah
      at: 2/710
      for:
        - name
        - author
  review:
    status: model-labelled
