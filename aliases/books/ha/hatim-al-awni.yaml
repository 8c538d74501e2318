- id: ijma-al-muhaddithin
  name:
    ar: إجماع المحدثين
    en: Ijma al-Muhaddithin
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 16231
      publisher: دار عالم الفوائد
      year: 1421
  review:
    status: model-labelled

- id: al-takhrij-wa-dirasat-al-asanid
  name:
    ar: التخريج ودراسة الأسانيد
    en: al-Takhrij wa-Dirasat al-Asanid
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 3933
  review:
    status: model-labelled

- id: al-manhaj-al-muqtarah-li-fahm-al-mustalah
  name:
    ar: المنهج المقترح لفهم المصطلح
    en: al-Manhaj al-Muqtarah li-Fahm al-Mustalah
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 9247
      publisher: دار الهجرة
      place: الرياض
      year: 1416/1996
  review:
    status: model-labelled

- id: al-wala-wa-al-bara-bayna-al-ghuluww-wa-al-jafa
  name:
    ar: الولاء والبراء بين الغلو والجفاء في ضوء الكتاب والسنة
    en: al-Wala wa-l-Bara bayna al-Ghuluww wa-l-Jafa
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30871
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: khulasat-al-tasil-li-ilm-al-jarh-wa-al-tadil
  name:
    ar: خلاصة التأصيل لعلم الجرح والتعديل
    en: Khulasat al-Ta'sil li-Ilm al-Jarh wa-l-Ta'dil
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1210
      publisher: دار المعراج
      place: دمشق
    - shamela: 12829
      publisher: دار عالم الفوائد
      place: مكة المكرمة
      year: 1421
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
  review:
    status: model-labelled

- id: dhayl-lisan-al-mizan
  name:
    ar: ذيل لسان الميزان
    en: Dhayl Lisan al-Mizan
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 203
      publisher: دار عالم الفوائد
      place: مكة المكرمة
      year: 1418
  relations:
    continuation-of:
      - lisan-al-mizan
  review:
    status: model-labelled

- id: nasaih-manhajiyya
  name:
    ar: نصائح منهجية لطالب علم السنة النبوية
    en: Nasa'ih Manhajiyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 9068
      publisher: دار عالم الفوائد
      place: مكة المكرمة
      year: 1418
  review:
    status: model-labelled
