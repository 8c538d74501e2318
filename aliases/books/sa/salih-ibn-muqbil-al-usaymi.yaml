- id: al-imam-al-ashari-hayatuhu-wa-atwaruhu-al-aqadiyya
  name:
    ar: الإمام الأشعري حياته وأطواره العقدية
    en: al-Imam al-Ash'ari Hayatuhu wa-Atwaruhu al-Aqadiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 888
      publisher: دار الفضيلة
      place: الرياض
      year: 1432/2011
  review:
    status: model-labelled
