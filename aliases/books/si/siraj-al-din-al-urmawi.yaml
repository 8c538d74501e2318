- id: al-tahsil-min-al-mahsul
  name:
    ar: التحصيل من المحصول
    en: al-Tahsil min al-Mahsul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 19235
  relations:
    abridgement-of:
      - al-mahsul-al-razi
  ids:
    openiti: 0682SirajDinAzmawi.Tahsil
  review:
    status: model-labelled

- id: matali-al-anwar-fi-al-mantiq
  name:
    ar: مطالع الأنوار في المنطق
    en: Matali al-Anwar fi al-Mantiq
  genres:
    - logic
  prominence: 2
  review:
    status: model-labelled
