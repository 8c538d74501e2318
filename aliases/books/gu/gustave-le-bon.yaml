- id: hadarat-al-arab
  name:
    ar: حضارة العرب
    en: Hadarat al-Arab
  language: fr
  genres:
    - history
  prominence: 2
  translations:
    - language: fr
      title: La Civilisation des Arabes
  editions:
    - shamela: 150939
      publisher: مؤسسة هنداوي
      place: القاهرة
      year: 2012 CE
  review:
    status: model-labelled
