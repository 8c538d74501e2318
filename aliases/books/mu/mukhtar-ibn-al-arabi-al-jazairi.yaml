- id: masalik-al-jalala-fi-ikhtisar-al-manahil-al-zulala
  name:
    ar: مسالك الجلالة في اختصار المناهل الزلالة
    en: Masalik al-Jalala fi Ikhtisar al-Manahil al-Zulala
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 30135
  review:
    status: model-labelled
