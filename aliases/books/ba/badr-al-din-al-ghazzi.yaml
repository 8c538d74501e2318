- id: adab-al-ishra
  name:
    ar: آداب العشرة وذكر الصحبة والأخوة
    en: Adab al-Ishra
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8186
      editor: عمر موسى باشا
      publisher: مجمع اللغة العربية
      place: دمشق
      year: 1388/1968
  ids:
    openiti: 0984BadrDinGhazzi.AdabCishra
  sources:
    - work: openiti
      at: 0984BadrDinGhazzi.AdabCishra
      for:
        - author
    - work: shamela
      at: "8186"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-muakala
  name:
    ar: آداب المؤاكلة
    en: Adab al-Mu'akala
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 466
      editor: عمر موسى باشا
      publisher: دار ابن كثير
      place: دمشق
      year: 1407/1987
  ids:
    openiti: 0984BadrDinGhazzi.AdabMuwakala
  sources:
    - work: openiti
      at: 0984BadrDinGhazzi.AdabMuwakala
      for:
        - author
    - work: shamela
      at: "466"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahja-al-wafiyya
  name:
    ar: البهجة الوفية بحجة الخلاصة الألفية
    en: al-Bahja al-Wafiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 102
      editor: حمزة مصطفى حسن أبو توهة
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1438/2017
      volumes: 2
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: shamela
      at: "102"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-marah-fi-al-muzah
  name:
    ar: المراح في المزاح
    en: al-Marah fi al-Muzah
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 4126
      editor: بسام عبد الوهاب الجابي
      publisher: دار ابن حزم
      place: بيروت
  ids:
    openiti: 0984BadrDinGhazzi.MurahFiMuzah
  sources:
    - work: kashf
      at: 2/1651
      for:
        - name
        - author
    - work: hadiyya
      at: 2/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matali-al-badriyya
  name:
    ar: المطالع البدرية في المنازل الرومية
    en: al-Matali al-Badriyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 37060
      editor: المهدي عيد الرواضية
      publisher: دار السويدي
      place: أبو ظبي
      year: 2004 CE
      volumes: 1
  ids:
    openiti: 0984BadrDinGhazzi.MatalicBadriya
  sources:
    - work: idah
      at: 2/497
      for:
        - author
    - work: hadiyya
      at: 2/254
      for:
        - author
  review:
    status: model-labelled
