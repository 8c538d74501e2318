- id: sharh-kitab-al-hudud-fi-al-nahw
  name:
    ar: شرح كتاب الحدود في النحو
    en: Sharh Kitab al-Hudud fi al-Nahw
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18280
      editor: المتولي رمضان أحمد الدميري
      publisher: مكتبة وهبة
      place: القاهرة
      year: 1414/1993
  relations:
    commentary-on:
      - hudud-al-nahw-li-jamal-al-din-al-fakihi
  ids:
    openiti: 0972IbnAhmadFakihi.SharhHududFiNahw
  sources:
    - work: openiti
      at: 0972IbnAhmadFakihi.SharhHududFiNahw
      for:
        - author
    - work: shamela
      at: "18280"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hudud-al-nahw-li-jamal-al-din-al-fakihi
  name:
    ar: حدود النحو لجمال الدين الفاكهي
    en: Hudud al-Nahw li-Jamal al-Din al-Fakihi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/472
      for:
        - name
        - author
    - work: idah
      at: 1/396
      for:
        - name
        - author
    - work: kahhala
      at: 6/28
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujib-al-nida
  name:
    ar: مجيب الندا إلى شرح قطر الندى
    en: Mujib al-Nida ila Sharh Qatr al-Nada
    translit: Mujīb al-nidā ilá sharḥ Qaṭr al-nadá
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - qatr-al-nada
  sources:
    - work: kahhala
      at: 6/28
      for:
        - author
      says:
        name: شرح قطر الندى لابن هشام
    - work: fihrist
      at: work_3319
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawakih-al-janiyya
  name:
    ar: الفواكه الجنية على متممة الآجرومية
    en: al-Fawakih al-Janiyya ala Mutammimat al-Ajurrumiyya
    translit: al-Fawākih al-janīyah ʻalá Mutammimat al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - mutammimat-al-ajurrumiyya
  sources:
    - work: idah
      at: 2/202
      for:
        - name
        - author
    - work: kahhala
      at: 6/28
      for:
        - name
        - author
  review:
    status: model-labelled
