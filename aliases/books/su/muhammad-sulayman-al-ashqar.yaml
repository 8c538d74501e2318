- id: afal-al-rasul-wa-dalalatuha
  name:
    ar: أفعال الرسول ودلالتها على الأحكام الشرعية
    en: Af'al al-Rasul wa-Dalalatuha
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - أفعال الرسول
  editions:
    - shamela: 31471
      publisher: مؤسسة الرسالة
      year: 1424/2003
      volumes: 2
  review:
    status: model-labelled
