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
  sources:
    - work: kashf
      at: 2/1191
      for:
        - name
        - author
    - work: hadiyya
      at: 2/432
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rutbat-al-hakim
  name:
    ar: رتبة الحكيم
    en: Rutbat al-Hakim
    translit: Rutbat al-ḥakīm
  attribution: disputed
  attribution_note: Modern scholarship assigns it to Maslama ibn Qasim al-Qurtubi.
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/833
      for:
        - name
        - author
    - work: hadiyya
      at: 2/432
      for:
        - name
        - author
  review:
    status: model-labelled
