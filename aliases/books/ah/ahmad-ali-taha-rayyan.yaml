- id: al-dhabaih-fi-manasik-al-hajj
  name:
    ar: الذبائح في مناسك الحج مصادرها ومصارفها
    en: al-Dhaba'ih fi Manasik al-Hajj
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10373
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1398/1978
  review:
    status: model-labelled

- id: rukhsat-al-fitr-fi-safar-ramadan
  name:
    ar: رخصة الفطر في سفر رمضان وما يترتب عليها من الآثار
    en: Rukhsat al-Fitr fi Safar Ramadan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 23073
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: fiqh-al-usra-ahmad-ali-taha-rayyan
  name:
    ar: فقه الأسرة
    en: Fiqh al-Usra
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 8638
  review:
    status: model-labelled
