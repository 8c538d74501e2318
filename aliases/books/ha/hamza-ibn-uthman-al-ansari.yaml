- id: al-sadaf-al-hawi-li-durar-aqidat-al-imam-al-tahawi
  name:
    ar: الصدف الحاوي لدرر عقيدة الإمام الطحاوي
    en: al-Sadaf al-Hawi li-Durar Aqidat al-Imam al-Tahawi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 133375
      publisher: دار الآل والصحب
      place: الرياض
      year: 1438
  review:
    status: model-labelled
