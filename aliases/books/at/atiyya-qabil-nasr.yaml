- id: ghayat-al-murid-fi-ilm-al-tajwid
  name:
    ar: غاية المريد في علم التجويد
    en: Ghayat al-Murid fi Ilm al-Tajwid
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - غاية المريد
  editions:
    - shamela: 7311
      place: القاهرة
  review:
    status: model-labelled
