- id: nihayat-al-sul
  name:
    ar: نهاية السول شرح منهاج الوصول
    en: Nihayat al-Sul
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - نهاية السول
  editions:
    - shamela: 7332
  relations:
    commentary-on:
      - minhaj-al-wusul
  review:
    status: model-labelled

- id: al-tamhid-al-isnawi
  name:
    ar: التمهيد في تخريج الفروع على الأصول
    en: al-Tamhid fi Takhrij al-Furu ala al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6289
  review:
    status: model-labelled
