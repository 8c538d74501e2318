- id: al-itisam-bi-allah-sabil-al-najat
  name:
    ar: الاعتصام بالله سبيل النجاة
    en: al-I'tisam bi-Allah Sabil al-Najat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37584
  review:
    status: model-labelled

- id: makarim-al-akhlaq-li-man-arada-al-khallaq
  name:
    ar: مكارم الأخلاق لمن أراد الخلاق
    en: Makarim al-Akhlaq li-man Arada al-Khallaq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37567
  review:
    status: model-labelled
