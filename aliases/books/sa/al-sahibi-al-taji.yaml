- id: al-halba-fi-asma-al-khayl
  name:
    ar: الحلبة في أسماء الخيل
    en: al-Halba fi Asma al-Khayl
  genres:
    - literature
  prominence: 1
  aliases:
    full-title:
      - الحلبة في أسماء الخيل المشهورة في الجاهلية والإسلام
  editions:
    - shamela: 7050
  ids:
    openiti: 0677SahibiTaji.HalbaFiAsmaKhayl
  sources:
    - work: kahhala
      at: 11/37
      for:
        - name
        - author
  review:
    status: model-labelled
