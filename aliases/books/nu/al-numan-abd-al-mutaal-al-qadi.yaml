- id: shir-al-futuh-al-islamiyya-fi-sadr-al-islam
  name:
    ar: شعر الفتوح الإسلامية في صدر الإسلام
    en: Shi'r al-Futuh al-Islamiyya fi Sadr al-Islam
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10001
      publisher: مكتبة الثقافة الدينية
      year: 1426/2005
      volumes: 1
  review:
    status: model-labelled
