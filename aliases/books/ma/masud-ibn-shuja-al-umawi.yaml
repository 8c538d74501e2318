- id: al-multaqatat-min-masail-al-waqiat
  name:
    ar: الملتقطات من مسائل الواقعات
    en: al-Multaqatat min Masa'il al-Waqi'at
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/227
      for:
        - name
        - author
    - work: hadiyya
      at: 2/429
      for:
        - name
        - author
  review:
    status: model-labelled
