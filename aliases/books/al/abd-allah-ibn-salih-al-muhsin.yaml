- id: al-ahadith-al-arbain-al-nawawiyya-maa-ma-zada-alayha-ibn-rajab
  name:
    ar: الأحاديث الأربعين النووية مع ما زاد عليها ابن رجب وعليها الشرح الموجز المفيد
    en: al-Ahadith al-Arba'in al-Nawawiyya ma'a ma Zada alayha Ibn Rajab
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    short-title:
      - الشرح الموجز المفيد
  editions:
    - shamela: 8713
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404/1984
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled
