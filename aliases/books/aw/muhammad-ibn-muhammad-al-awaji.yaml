- id: ahammiyyat-dirasat-al-sira-al-nabawiyya-wa-al-inaya-biha
  name:
    ar: أهمية دراسة السيرة النبوية والعناية بها في حياة المسلمين
    en: Ahammiyyat Dirasat al-Sira al-Nabawiyya wa-l-Inaya biha
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 10899
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled

- id: marwiyyat-al-imam-al-zuhri-fi-al-maghazi
  name:
    ar: مرويات الإمام الزهري في المغازي
    en: Marwiyyat al-Imam al-Zuhri fi al-Maghazi
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 2700
      year: 1425/2004
      volumes: 2
  review:
    status: model-labelled
