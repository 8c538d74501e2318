- id: adwa-ala-al-sunna-al-muhammadiyya
  name:
    ar: أضواء على السنة المحمدية
    en: Adwa ala al-Sunna al-Muhammadiyya
    translit: Aḍwāʼ ʻalá al-sunnah al-Muḥammadīyah
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 1390MahmudAbuRayya.AdwaCalaSunna
  sources:
    - work: openiti
      at: 1390MahmudAbuRayya.AdwaCalaSunna
      for:
        - name
        - author
  review:
    status: model-labelled
