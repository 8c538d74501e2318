- id: al-minhaj-al-wadih-li-al-balagha
  name:
    ar: المنهاج الواضح للبلاغة
    en: al-Minhaj al-Wadih li-l-Balagha
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 10021
      publisher: المكتبة الأزهرية للتراث
      volumes: 5
  review:
    status: model-labelled
