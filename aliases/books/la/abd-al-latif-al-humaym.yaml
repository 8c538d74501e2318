- id: al-mawsua-al-hadithiyya-li-diwan-al-waqf-al-sunni
  name:
    ar: الموسوعة الحديثية لديوان الوقف السني
    en: al-Mawsu'a al-Hadithiyya li-Diwan al-Waqf al-Sunni
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 17835
      publisher: ديوان الوقف السني
      year: 1434-1437
      volumes: 20
  review:
    status: model-labelled
