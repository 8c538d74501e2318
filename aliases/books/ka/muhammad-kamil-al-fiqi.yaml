- id: al-azhar-wa-atharuhu-fi-al-nahda-al-adabiyya
  name:
    ar: الأزهر وأثره في النهضة الأدبية الحديثة
    en: al-Azhar wa-Atharuhu fi al-Nahda al-Adabiyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 11748
      publisher: إدارة الطباعة المنيرية
      volumes: 3
  review:
    status: model-labelled
