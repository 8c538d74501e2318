- id: ghayat-al-hakim
  name:
    ar: غاية الحكيم
    en: Ghayat al-Hakim
  attribution: disputed
  attribution_note: Modern scholars ascribe it to Maslama ibn Qasim al-Qurtubi.
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - Picatrix
  review:
    status: model-labelled
