- id: tajrid-al-asma-wa-al-kuna
  name:
    ar: تجريد الأسماء والكنى المذكورة في كتاب المتفق والمفترق
    en: Tajrid al-Asma wa-l-Kuna
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96233
  relations:
    abridgement-of:
      - al-muttafiq-wa-al-muftariq
  ids:
    openiti: 0580IbnCaliIbnAbiYacla.TajridAsmaWaKuna
  review:
    status: model-labelled
