- id: al-mizan-fi-ahkam-tajwid-al-quran
  name:
    ar: الميزان في أحكام تجويد القرآن
    en: al-Mizan fi Ahkam Tajwid al-Qur'an
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 38104
      publisher: دار الإيمان
      place: القاهرة
  review:
    status: model-labelled
