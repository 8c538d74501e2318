- id: tatir-al-anam
  name:
    ar: تعطير الأنام في تعبير المنام
    en: Ta'tir al-Anam
    translit: Taʻṭīr al-anām fī taʻbīr al-manām
  genres:
    - other-sciences
  prominence: 3
  aliases:
    short-title:
      - تعطير الأنام
    full-title:
      - تعطير الأنام في تفسير الأحلام
    english-gloss:
      - Perfuming Mankind in the Interpretation of Dreams
  editions:
    - shamela: 1217
      publisher: دار الفكر
      place: بيروت
      volumes: 1
  ids:
    openiti: 1143CabdGhaniNabulusi.TactirAnam
  sources:
    - work: idah
      at: 1/297
      for:
        - name
        - author
    - work: hadiyya
      at: 1/591
      for:
        - name
        - author
    - work: kahhala
      at: 5/271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadiqa-al-nadiyya
  name:
    ar: الحديقة الندية شرح الطريقة المحمدية
    en: al-Hadiqa al-Nadiyya
  genres:
    - piety
    - sufism
  prominence: 2
  aliases:
    short-title:
      - الحديقة الندية
  relations:
    commentary-on:
      - al-tariqa-al-muhammadiyya
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haqiqa-wa-al-majaz-fi-al-rihla
  name:
    ar: الحقيقة والمجاز في الرحلة إلى بلاد الشام ومصر والحجاز
    en: al-Haqiqa wa-l-Majaz fi al-Rihla
  genres:
    - geography
  prominence: 2
  sources:
    - work: idah
      at: 1/412
      for:
        - name
        - author
    - work: kahhala
      at: 5/271
      for:
        - name
        - author
    - work: fihrist
      at: work_1235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-nusus
  name:
    ar: جواهر النصوص في حل كلمات الفصوص
    en: Jawahir al-Nusus
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - fusus-al-hikam
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - name
        - author
    - work: kahhala
      at: 5/271
      for:
        - name
        - author
    - work: fihrist
      at: work_7509
      for:
        - author
  review:
    status: model-labelled
