- id: al-maqalat-al-adabiyya-li-salih-majdi
  name:
    ar: المقالات الأدبية لصالح مجدي
    en: al-Maqalat al-Adabiyya li-Salih Majdi
    translit: al-Maqālāt al-adabīyah li-Ṣāliḥ Majdī
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1298SalihMajdi.MaqalatAdabiyya
  sources:
    - work: kahhala
      at: 5/10
      for:
        - name
        - author
    - work: openiti
      at: 1298SalihMajdi.MaqalatAdabiyya
      for:
        - name
        - author
  review:
    status: model-labelled
