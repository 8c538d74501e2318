- id: lamaat-al-tanqih
  name:
    ar: لمعات التنقيح في شرح مشكاة المصابيح
    en: Lama'at al-Tanqih
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - لمعات التنقيح
  editions:
    - shamela: 145212
  relations:
    commentary-on:
      - mishkat-al-masabih
  review:
    status: model-labelled

- id: muqaddima-fi-usul-al-hadith-al-dihlawi
  name:
    ar: مقدمة في أصول الحديث
    en: Muqaddima fi Usul al-Hadith
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    popular-name:
      - مقدمة المشكاة
  editions:
    - shamela: 5988
  review:
    status: model-labelled

- id: madarij-al-nubuwwa
  name:
    ar: مدارج النبوة
    en: Madarij al-Nubuwwa
  genres:
    - sira
  prominence: 3
  review:
    status: model-labelled

- id: akhbar-al-akhyar
  name:
    ar: أخبار الأخيار
    en: Akhbar al-Akhyar
  genres:
    - biography
    - sufism
  prominence: 2
  review:
    status: model-labelled
