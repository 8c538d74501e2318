- id: tafsir-al-baydawi
  name:
    ar: أنوار التنزيل وأسرار التأويل
    en: Anwar al-Tanzil
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - أنوار التنزيل
    popular-name:
      - تفسير البيضاوي
    english-title:
      - The Lights of Revelation and the Secrets of Interpretation
  editions:
    - shamela: 23588
  review:
    status: model-labelled

- id: minhaj-al-wusul
  name:
    ar: منهاج الوصول إلى علم الأصول
    en: Minhaj al-Wusul
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - منهاج الوصول
      - منهاج الأصول
    popular-name:
      - منهاج البيضاوي
  note: Shamela has no separate copy, but has commentaries on it, such as al-Ibhaj fi Sharh al-Minhaj.
  review:
    status: model-labelled

- id: tawali-al-anwar
  name:
    ar: طوالع الأنوار من مطالع الأنظار
    en: Tawali al-Anwar
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - طوالع الأنوار
    english-title:
      - Nature, Man and God in Medieval Islam
  review:
    status: model-labelled
