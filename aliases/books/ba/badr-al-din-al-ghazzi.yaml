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
  ids:
    openiti: 0984BadrDinGhazzi.AdabCishra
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
      publisher: دار ابن كثير
  ids:
    openiti: 0984BadrDinGhazzi.AdabMuwakala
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
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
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
  ids:
    openiti: 0984BadrDinGhazzi.MurahFiMuzah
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
  ids:
    openiti: 0984BadrDinGhazzi.MatalicBadriya
  review:
    status: model-labelled
