- id: tafsir-yaqub-al-charkhi
  name:
    ar: تفسير يعقوب الجرخي
    en: Tafsir Ya'qub al-Charkhi
  language: fa
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled
