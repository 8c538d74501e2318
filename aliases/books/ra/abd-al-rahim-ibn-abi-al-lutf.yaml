- id: al-fatawa-al-rahimiyya
  name:
    ar: الفتاوى الرحيمية في واقعات السادة الحنفية
    en: al-Fatawa al-Rahimiyya fi Waqi'at al-Sada al-Hanafiyya
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/211
      for:
        - name
        - author
    - work: hadiyya
      at: 1/564
      for:
        - author
      says:
        name: الفتاوى الرحيمية في الواقعات الحنفية
    - work: idah
      at: 2/156
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-ishtiqaq
  name:
    ar: خلاصة الاشتقاق
    en: Khulasat al-Ishtiqaq
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 5/211
      for:
        - name
        - author
    - work: hadiyya
      at: 1/564
      for:
        - name
        - author
    - work: idah
      at: 1/433
      for:
        - name
        - author
  review:
    status: model-labelled
