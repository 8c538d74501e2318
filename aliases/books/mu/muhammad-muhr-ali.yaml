- id: al-ihtimam-bi-al-sira-al-nabawiyya-bi-al-lugha-al-injliziyya
  name:
    ar: الاهتمام بالسيرة النبوية باللغة الإنجليزية
    en: al-Ihtimam bi-l-Sira al-Nabawiyya bi-l-Lugha al-Injliziyya
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 7558
  review:
    status: model-labelled

- id: mazaim-al-mustashriqin-hawla-al-quran
  name:
    ar: مزاعم المستشرقين حول القرآن الكريم
    en: Maza'im al-Mustashriqin hawla al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11443
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
  review:
    status: model-labelled
