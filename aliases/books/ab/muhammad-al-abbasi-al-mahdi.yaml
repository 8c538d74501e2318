- id: al-fatawa-al-mahdiyya
  name:
    ar: الفتاوى المهدية في الوقائع المصرية
    en: al-Fatawa al-Mahdiyya fi al-Waqa'i al-Misriyya
    translit: al-Fatāwá al-Mahdīyah fī al-waqāʼiʻ al-Miṣrīyah
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/121
      for:
        - name
        - author
  review:
    status: model-labelled
