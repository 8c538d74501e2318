- id: bina-al-furu-ala-al-furu
  name:
    ar: بناء الفروع على الفروع من كشاف القناع
    en: Bina al-Furu ala al-Furu
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 30152
  relations:
    study-of:
      - kashshaf-al-qina
  review:
    status: model-labelled
