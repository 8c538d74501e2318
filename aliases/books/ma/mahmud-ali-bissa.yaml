- id: al-amid-fi-ilm-al-tajwid
  name:
    ar: العميد في علم التجويد
    en: al-Amid fi Ilm al-Tajwid
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 12754
      editor: محمد الصادق قمحاوى
      publisher: دار العقيدة
      place: الإسكندرية
      year: 1425/2004
  review:
    status: model-labelled
