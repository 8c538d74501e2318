- id: sahih-al-maqal-fi-masalat-shadd-al-rihal
  name:
    ar: صحيح المقال في مسألة شد الرحال
    en: Sahih al-Maqal fi Mas'alat Shadd al-Rihal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 4023
  review:
    status: model-labelled
