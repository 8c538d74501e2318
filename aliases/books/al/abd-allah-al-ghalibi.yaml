- id: al-iqd-al-manzum-fi-asanid-al-ulum
  name:
    ar: العقد المنظوم في أسانيد العلوم
    en: al-Iqd al-Manzum fi Asanid al-Ulum
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/91
      for:
        - name
        - author
  review:
    status: model-labelled
