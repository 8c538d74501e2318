- id: al-khasais-al-fatimiyya
  name:
    ar: الخصائص الفاطمية
    en: al-Khasa'is al-Fatimiyya
    translit: al-Khaṣāʼiṣ al-Fāṭimīyah
  language: fa
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1313MuhammadBaqirKajuri.KhasaisFatimiyya
  sources:
    - work: openiti
      at: 1313MuhammadBaqirKajuri.KhasaisFatimiyya
      for:
        - name
        - author
  review:
    status: model-labelled
