- id: al-ihkam-al-amidi
  name:
    ar: الإحكام في أصول الأحكام
    en: al-Ihkam fi Usul al-Ahkam
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - الإحكام
  editions:
    - shamela: 10801
  review:
    status: model-labelled

- id: ghayat-al-maram-fi-ilm-al-kalam
  name:
    ar: غاية المرام في علم الكلام
    en: Ghayat al-Maram fi Ilm al-Kalam
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6364
  review:
    status: model-labelled

- id: abkar-al-afkar
  name:
    ar: أبكار الأفكار في أصول الدين
    en: Abkar al-Afkar
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - أبكار الأفكار
  review:
    status: model-labelled
