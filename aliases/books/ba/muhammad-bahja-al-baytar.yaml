- id: al-rihla-al-najdiyya-al-hijaziyya
  name:
    ar: الرحلة النجدية الحجازية
    en: al-Rihla al-Najdiyya al-Hijaziyya
    translit: al-Riḥlah al-Najdīyah al-Ḥijāzīyah
  genres:
    - geography
  prominence: 1
  ids:
    openiti: 1396MuhammadBahjaBaytar.RihlaNajdiyyaHijaziyya
  sources:
    - work: openiti
      at: 1396MuhammadBahjaBaytar.RihlaNajdiyyaHijaziyya
      for:
        - name
        - author
  review:
    status: model-labelled
