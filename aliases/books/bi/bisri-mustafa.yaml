- id: al-ibriz-li-marifat-tafsir-al-quran-al-aziz
  name:
    ar: الإبريز لمعرفة تفسير القرآن العزيز
    en: al-Ibriz li-Ma'rifat Tafsir al-Quran al-Aziz
  language: jv
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
