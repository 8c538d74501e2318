- id: al-maakhidh-ala-tahqiq-dari-al-duri
  name:
    ar: المآخذ على تحقيق ضاري الدوري لكتاب التجريد لابن الفحام
    en: al-Ma'akhidh ala Tahqiq Dari al-Duri
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 1268
  review:
    status: model-labelled
