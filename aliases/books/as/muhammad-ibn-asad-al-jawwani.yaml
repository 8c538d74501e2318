- id: al-munsif-al-nafis
  name:
    ar: المنصف النفيس في نسب بني إدريس
    en: al-Munsif al-Nafis fi Nasab Bani Idris
    translit: al-Munṣif al-nafīs fī nasab Banī Idrīs
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1862
      for:
        - name
        - author
    - work: hadiyya
      at: 2/103
      for:
        - name
        - author
    - work: kahhala
      at: 9/49
      for:
        - author
      says:
        name: المصنف النفيس في نسب بني إدريس
    - work: tdv
      at: cevvani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-sharifa-wa-al-turfa-al-munifa
  name:
    ar: التحفة الشريفة والطرفة المنيفة
    en: al-Tuhfa al-Sharifa wa-l-Turfa al-Munifa
    translit: al-Tuḥfah al-sharīfah wa-al-ṭurfah al-munīfah
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: idah
      at: 1/252
      for:
        - author
      says:
        name: التحفة الشريفة والهدايا المنيفة
    - work: kahhala
      at: 9/45
      for:
        - name
        - author
    - work: tdv
      at: cevvani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-talibiyyin
  name:
    ar: طبقات الطالبيين
    en: Tabaqat al-Talibiyyin
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 9/49
      for:
        - name
        - author
    - work: kashf
      at: 2/1104
      for:
        - name
        - author
  review:
    status: model-labelled
