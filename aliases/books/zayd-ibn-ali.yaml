- id: musnad-zayd
  name:
    ar: مسند زيد بن علي
    en: Musnad Zayd ibn Ali
  genres:
    - hadith-collections
    - zaydi-fiqh
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - مسند الإمام زيد
      - المجموع الحديثي والفقهي
      - مجموع الفقه
  note: Transmitted from Zayd by Abu Khalid al-Wasiti; the attribution is debated.
  review:
    status: model-labelled
