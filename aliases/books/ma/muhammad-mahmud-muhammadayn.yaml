- id: al-madkhal-ila-ilm-al-jughrafiya-wa-al-bia
  name:
    ar: المدخل إلى علم الجغرافيا والبيئة
    en: al-Madkhal ila Ilm al-Jughrafiya wa-l-Bi'a
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 7468
  review:
    status: model-labelled
