- id: ahkam-al-quran-bakr
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 39
      publisher: جائزة دبي
    - shamela: 151196
      canonical: true
      reason: The largest of the rows.
  relations:
    abridgement-of:
      - ahkam-al-quran-ismail-al-qadi
  review:
    status: model-labelled
