- id: al-nafha-al-miskiyya
  name:
    ar: النفحة المسكية في الرحلة المكية
    en: al-Nafha al-Miskiyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 12086
  ids:
    openiti: 1174AbuBarakatSuwaydi.NafhaMiskiyya
  review:
    status: model-labelled

- id: mutamar-al-najaf
  name:
    ar: مؤتمر النجف
    en: Mu'tamar al-Najaf
  genres:
    - sects
  prominence: 2
  aliases:
    popular-name:
      - الحجج القطعية لاتفاق الفرق الإسلامية
  editions:
    - shamela: 37757
  ids:
    openiti: 1174AbuBarakatSuwaydi.MutamarNajaf
  review:
    status: model-labelled
