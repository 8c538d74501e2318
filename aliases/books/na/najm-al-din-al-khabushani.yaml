- id: tahqiq-al-muhit
  name:
    ar: تحقيق المحيط
    en: Tahqiq al-Muhit
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/68
      for:
        - name
        - author
  review:
    status: model-labelled
