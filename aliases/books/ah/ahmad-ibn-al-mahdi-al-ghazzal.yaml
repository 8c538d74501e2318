- id: al-yawaqit-al-adabiyya
  name:
    ar: اليواقيت الأدبية بجيد المملكة المحمدية
    en: al-Yawaqit al-Adabiyya bi-Jid al-Mamlaka al-Muhammadiyya
    translit: al-Yawāqīt al-adabīyah bi-jīd al-mamlakah al-Muḥammadīyah
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 2/185
      for:
        - name
        - author
    - work: tdv
      at: gazzal-ahmed-b-mehdi
      for:
        - name
        - author
  review:
    status: model-labelled
