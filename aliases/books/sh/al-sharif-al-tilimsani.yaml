- id: miftah-al-wusul
  name:
    ar: مفتاح الوصول إلى بناء الفروع على الأصول
    en: Miftah al-Wusul
    translit: Miftāḥ al-wuṣūl ilá bināʼ al-furūʻ ʻalá al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - مفتاح الوصول
  editions:
    - shamela: 147913
  ids:
    openiti: 0771SharifTilimsani.MiftahWusul
  review:
    status: model-labelled

- id: matharat-al-ghalat-fi-al-adilla
  name:
    ar: مثارات الغلط في الأدلة
    en: Matharat al-Ghalat fi al-Adilla
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 147914
  ids:
    openiti: 0771SharifTilimsani.MatharatGhalat
  review:
    status: model-labelled
