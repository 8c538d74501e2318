- id: al-nafha-al-miskiyya
  name:
    ar: النفحة المسكية في الرحلة المكية
    en: al-Nafha al-Miskiyya
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 12086
      publisher: المجمع الثقافي
      place: أبو ظبي
      year: 1424
      volumes: 1
  ids:
    openiti: 1174AbuBarakatSuwaydi.NafhaMiskiyya
  sources:
    - work: hadiyya
      at: 1/483
      for:
        - name
        - author
    - work: kahhala
      at: 6/48
      for:
        - name
        - author
    - work: zirikli
      at: السويدي
      for:
        - name
        - author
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
      publisher: مطبعة البصري
      place: بغداد
      year: 1988 CE
  ids:
    openiti: 1174AbuBarakatSuwaydi.MutamarNajaf
  sources:
    - work: zirikli
      at: السويدي
      for:
        - author
    - work: openiti
      at: 1174AbuBarakatSuwaydi.MutamarNajaf
      for:
        - author
    - work: shamela
      at: "37757"
      for:
        - name
        - author
  review:
    status: model-labelled
