- id: manar-al-huda
  name:
    ar: منار الهدى في بيان الوقف والابتدا
    en: Manar al-Huda
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - منار الهدى
  editions:
    - shamela: 6496
      editor: عبد الرحيم الطرهوني
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 38091
      editor: شريف أبو العلا العدوي
      publisher: دار الكتب العلمية
  ids:
    openiti: 1100IbnCabdKarimAshmuniMisri.ManarHuda
  review:
    status: model-labelled
