- id: talqih-al-afham-al-aliyya
  name:
    ar: تلقيح الأفهام العلية بشرح القواعد الفقهية
    en: Talqih al-Afham al-Aliyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 842
      editor: سلمان بن فهد العودة
  review:
    status: model-labelled
