- id: al-mashhur-min-asanid-al-hadith
  name:
    ar: المشهور من أسانيد الحديث
    en: al-Mashhur min Asanid al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 152
  review:
    status: model-labelled

- id: dhawq-al-salat-inda-ibn-al-qayyim
  name:
    ar: ذوق الصلاة عند ابن القيم
    en: Dhawq al-Salat inda Ibn al-Qayyim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17080
      publisher: دار الحضارة
      place: الرياض
      year: 1430/2009
  review:
    status: model-labelled

- id: qawaid-al-ilal-wa-qarain-al-tarjih
  name:
    ar: قواعد العلل وقرائن الترجيح
    en: Qawa'id al-Ilal wa-Qara'in al-Tarjih
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 9499
      publisher: دار المحدث
      year: 1425
      volumes: 1
  review:
    status: model-labelled
