- id: al-mukhtasar-al-mufid-fi-ahkam-al-tajwid
  name:
    ar: المختصر المفيد في أحكام التجويد
    en: al-Mukhtasar al-Mufid fi Ahkam al-Tajwid
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 38050
      publisher: مؤسسة الإيمان
      place: بيروت
  review:
    status: model-labelled
