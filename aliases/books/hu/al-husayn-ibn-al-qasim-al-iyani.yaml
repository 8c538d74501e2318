- id: al-tawakkul-ala-allah-dhi-al-jalal-wa
  name:
    ar: التوكل على الله ذي الجلال والرد على المشبهة الضلال
    en: al-Tawakkul ala Allah Dhi al-Jalal wa-l-Radd ala al-Mushabbiha al-Dullal
    translit: al-Tawakkul ʻalá Allāh dhī al-jalāl wa-al-radd ʻalá al-mushabbihah al-ḍullāl
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/307
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahaddi-li-l-ulama-wa-l-juhhal
  name:
    ar: التحدي للعلماء والجهال
    en: al-Tahaddi li-l-Ulama wa-l-Juhhal
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/41
      for:
        - name
        - author
    - work: hadiyya
      at: 1/307
      for:
        - name
        - author
  review:
    status: model-labelled
