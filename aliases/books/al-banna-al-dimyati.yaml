- id: ithaf-fudala-al-bashar
  name:
    ar: إتحاف فضلاء البشر في القراءات الأربعة عشر
    en: Ithaf Fudala al-Bashar
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - إتحاف فضلاء البشر
  editions:
    - shamela: 10010
  review:
    status: model-labelled
