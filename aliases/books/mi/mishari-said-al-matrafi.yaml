- id: ara-muhammad-rashid-rida-al-aqaidiyya
  name:
    ar: آراء محمد رشيد رضا العقائدية في أشراط الساعة الكبرى وآثارها الفكرية
    en: Ara Muhammad Rashid Rida al-Aqa'idiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 32254
      publisher: مكتبة الإمام الذهبي
      place: الكويت
      year: 1435/2014
  review:
    status: model-labelled
