- id: al-fiqh-ala-al-madhahib-al-arbaa
  name:
    ar: الفقه على المذاهب الأربعة
    en: al-Fiqh ala al-Madhahib al-Arba'a
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    english-title:
      - Islamic Jurisprudence According to the Four Sunni Schools
  editions:
    - shamela: 9849
  review:
    status: model-labelled
