- id: tahqiq-al-tajrid
  name:
    ar: تحقيق التجريد في شرح كتاب التوحيد
    en: Tahqiq al-Tajrid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12001
      editor: حسن بن علي العواجي
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1419/1999
      volumes: 2
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled
