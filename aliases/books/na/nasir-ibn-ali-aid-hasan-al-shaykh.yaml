- id: aqidat-ahl-al-sunna-fi-al-sahaba-nasir-ibn-ali-aid-hasan-al-shaykh
  name:
    ar: عقيدة أهل السنة في الصحابة
    en: Aqidat Ahl al-Sunna fi al-Sahaba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12038
      publisher: مكتبة الرشد
      place: الرياض
      year: 1421/2000
      volumes: 3
  review:
    status: model-labelled

- id: mabahith-al-aqida-fi-surat-al-zumar
  name:
    ar: مباحث العقيدة في سورة الزمر
    en: Mabahith al-Aqida fi Surat al-Zumar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12059
      publisher: مكتبة الرشد
      place: الرياض
      year: 1415/1995
  review:
    status: model-labelled
