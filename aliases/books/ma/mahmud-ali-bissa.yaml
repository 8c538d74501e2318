- id: al-amid-fi-ilm-al-tajwid
  name:
    ar: العميد في علم التجويد
    en: al-Amid fi Ilm al-Tajwid
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 12754
  review:
    status: model-labelled
