- id: fusul-al-badai
  name:
    ar: فصول البدائع في أصول الشرائع
    en: Fusul al-Bada'i
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - فصول البدائع
  editions:
    - shamela: 98083
  ids:
    openiti: 0834IbnHamzaFanari.FusulBadaic
  review:
    status: model-labelled

- id: misbah-al-uns
  name:
    ar: مصباح الأنس
    en: Misbah al-Uns
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - miftah-al-ghayb-al-qunawi
  review:
    status: model-labelled

- id: al-fawaid-al-fanariyya
  name:
    ar: الفوائد الفنارية
    en: al-Fawa'id al-Fanariyya
  genres:
    - logic
  prominence: 2
  relations:
    commentary-on:
      - isaghuji
  review:
    status: model-labelled
