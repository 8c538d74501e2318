- id: rasail-al-junayd
  name:
    ar: رسائل الجنيد
    en: Rasa'il al-Junayd
  genres:
    - sufism
  prominence: 2
  sources:
    - work: ibn-al-nadim
      at: "238"
      for:
        - author
  review:
    status: model-labelled

- id: al-sirr-fi-anfas-al-sufiyya
  name:
    ar: السر في أنفاس الصوفية
    en: al-Sirr fi Anfas al-Sufiyya
    translit: al-Sirr fī anfās al-Ṣūfīyah
  attribution: disputed
  attribution_note: Modern scholars doubt that it is his.
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 0298Junayd.SirrFiAnfasSufiyya
  sources:
    - work: kahhala
      at: 3/162
      for:
        - name
        - author
    - work: openiti
      at: 0298Junayd.SirrFiAnfasSufiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasd-ila-allah
  name:
    ar: القصد إلى الله
    en: al-Qasd ila Allah
  attribution: disputed
  attribution_note: The book is ascribed to al-Junayd, but the ascription is doubted.
  genres:
    - sufism
  prominence: 1
  sources:
    - work: fihrist
      at: work_404
      for:
        - name
        - author
  review:
    status: model-labelled
