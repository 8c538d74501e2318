- id: ikhtilaf-al-darayn-wa-atharuhu
  name:
    ar: اختلاف الدارين وآثاره في أحكام الشريعة الإسلامية
    en: Ikhtilaf al-Darayn wa-Atharuhu
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 11421
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
      volumes: 2
  review:
    status: model-labelled
