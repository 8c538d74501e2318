- id: maqamat-al-hariri
  name:
    ar: مقامات الحريري
    en: Maqamat al-Hariri
  genres:
    - literature
  prominence: 4
  aliases:
    short-title:
      - المقامات
    popular-name:
      - المقامات الحريرية
    english-title:
      - The Assemblies of al-Hariri
      - Impostures
  editions:
    - shamela: 26585
  review:
    status: model-labelled

- id: mulhat-al-irab
  name:
    ar: ملحة الإعراب
    en: Mulhat al-I'rab
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 7840
  review:
    status: model-labelled

- id: durrat-al-ghawwas
  name:
    ar: درة الغواص في أوهام الخواص
    en: Durrat al-Ghawwas
  genres:
    - philology
  prominence: 3
  aliases:
    short-title:
      - درة الغواص
  editions:
    - shamela: 6920
  review:
    status: model-labelled
