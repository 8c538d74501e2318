- id: al-ajwiba-al-mufida-li-muhimmat-al-aqida
  name:
    ar: الأجوبة المفيدة لمهمات العقيدة
    en: al-Ajwiba al-Mufida li-Muhimmat al-Aqida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9209
      publisher: مكتبة دار الأرقم
      place: الكويت
      year: 1402/1982
  review:
    status: model-labelled
