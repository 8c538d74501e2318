- id: al-madkhal-ila-dirasat-al-madhahib
  name:
    ar: المدخل إلى دراسة المذاهب الفقهية
    en: al-Madkhal ila Dirasat al-Madhahib al-Fiqhiyya
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 2771
      publisher: دار السلام
      place: القاهرة
      year: 1422/2001
  review:
    status: model-labelled

- id: al-mustalah-al-usuli-wa-mushkilat-al-mafahim
  name:
    ar: المصطلح الأصولي ومشكلة المفاهيم
    en: al-Mustalah al-Usuli wa-Mushkilat al-Mafahim
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 21566
      publisher: المعهد العالمي للفكر الإسلامي
      place: القاهرة
      year: 1417/1996
  review:
    status: model-labelled
