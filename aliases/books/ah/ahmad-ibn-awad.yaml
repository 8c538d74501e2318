- id: risala-fi-hukm-thaman-al-kilab
  name:
    ar: رسالة في حكم ثمن الكلاب
    en: Risala fi Hukm Thaman al-Kilab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 994
      editor: مصطفى بن العدوي
      publisher: دار اللؤلؤة
      place: المنصورة
      year: 2018 CE
  review:
    status: model-labelled
