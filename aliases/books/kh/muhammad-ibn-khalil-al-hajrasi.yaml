- id: al-jawhar-al-nafis-ala-salawat-ibn-idris
  name:
    ar: الجوهر النفيس على صلوات ابن إدريس
    en: al-Jawhar al-Nafis ala Salawat Ibn Idris
    translit: al-Jawhar al-nafīs ʻalá ṣalawāt Ibn Idrīs
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/391
      for:
        - name
        - author
    - work: idah
      at: 1/385
      for:
        - name
        - author
    - work: kahhala
      at: 9/292
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-madaniyya-al-hajrasiyya
  name:
    ar: الفتوحات المدنية الهجرسية على الصلوات القدسية الإدريسية
    en: al-Futuhat al-Madaniyya al-Hajrasiyya ala al-Salawat al-Qudsiyya al-Idrisiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/292
      for:
        - name
        - author
    - work: hadiyya
      at: 2/391
      for:
        - name
        - author
    - work: idah
      at: 2/178
      for:
        - name
        - author
  review:
    status: model-labelled
