- id: khasais-wa-muqawwimat-al-iqtisad-al-islami
  name:
    ar: خصائص ومقومات الاقتصاد الإسلامي
    en: Khasa'is wa-Muqawwimat al-Iqtisad al-Islami
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10192
  review:
    status: model-labelled
