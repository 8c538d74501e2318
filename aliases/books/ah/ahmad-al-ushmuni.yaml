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
      publisher: دار الحديث
      place: القاهرة
      year: 2008 CE
      volumes: 2
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 38091
      editor: شريف أبو العلا العدوي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1422/2002
  ids:
    openiti: 1100IbnCabdKarimAshmuniMisri.ManarHuda
  sources:
    - work: kahhala
      at: 2/121
      for:
        - name
        - author
  review:
    status: model-labelled
