- id: ikhtilaf-al-darayn-wa-atharuhu
  name:
    ar: اختلاف الدارين وآثاره في أحكام الشريعة الإسلامية
    en: Ikhtilaf al-Darayn wa-Atharuhu
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 11421
  review:
    status: model-labelled
