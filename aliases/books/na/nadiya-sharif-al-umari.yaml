- id: adwa-ala-al-thaqafa-al-islamiyya
  name:
    ar: أضواء على الثقافة الإسلامية
    en: Adwa ala al-Thaqafa al-Islamiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8669
      publisher: مؤسسة الرسالة
      year: 1422/2001
  review:
    status: model-labelled
