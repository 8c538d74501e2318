- id: mawsuat-al-fiqh-ala-al-madhahib-al-arbaa
  name:
    ar: موسوعة الفقه على المذاهب الأربعة
    en: Mawsu'at al-Fiqh ala al-Madhahib al-Arba'a
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 30065
  review:
    status: model-labelled
