- id: nafhat-al-yaman
  name:
    ar: نفحة اليمن فيما يزول بذكره الشجن
    en: Nafhat al-Yaman
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 35888
      publisher: مطبعة التقدم العلمية
      year: 1324
      volumes: 1
  ids:
    openiti: 1253IbnMuhammadAnsariShirwani.NafhatYaman
  sources:
    - work: idah
      at: 2/672
      for:
        - name
        - author
    - work: kahhala
      at: 2/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiqat-al-afrah
  name:
    ar: حديقة الأفراح لإزاحة الأتراح
    en: Hadiqat al-Afrah li-Izahat al-Atrah
    translit: Ḥadīqat al-afrāḥ li-izāḥat al-atrāḥ
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/184
      for:
        - name
        - author
    - work: idah
      at: 1/397
      for:
        - name
        - author
    - work: kahhala
      at: 2/129
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-waqqad
  name:
    ar: الجوهر الوقاد في شرح بانت سعاد
    en: al-Jawhar al-Waqqad fi Sharh Banat Su'ad
    translit: al-Jawhar al-waqqād fī sharḥ Bānat Suʻād
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - banat-suad
  sources:
    - work: hadiyya
      at: 1/184
      for:
        - name
        - author
    - work: idah
      at: 1/385
      for:
        - name
        - author
    - work: kahhala
      at: 2/129
      for:
        - name
        - author
  review:
    status: model-labelled
