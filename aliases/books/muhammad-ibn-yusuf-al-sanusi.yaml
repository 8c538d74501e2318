- id: umm-al-barahin
  name:
    ar: أم البراهين
    en: Umm al-Barahin
  genres:
    - creed
  prominence: 4
  aliases:
    popular-name:
      - العقيدة السنوسية
      - السنوسية
      - العقيدة الصغرى
      - صغرى السنوسي
    english-gloss:
      - The Mother of Proofs
  review:
    status: model-labelled

- id: al-aqida-al-kubra-al-sanusi
  name:
    ar: عقيدة أهل التوحيد
    en: Aqidat Ahl al-Tawhid
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - العقيدة الكبرى
      - كبرى السنوسي
  review:
    status: model-labelled
