- id: taysir-al-wusul-ila-minhaj-al-usul
  name:
    ar: تيسير الوصول إلى منهاج الأصول
    en: Taysir al-Wusul ila Minhaj al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 18274
  relations:
    commentary-on:
      - minhaj-al-wusul
  ids:
    openiti: 0874IbnImamKamiliyya.TaysirWusul
  review:
    status: model-labelled
