- id: al-rijal-li-abd-allah-ibn-jabala-al-kinani
  name:
    ar: الرجال لعبد الله بن جبلة الكناني
    en: al-Rijal li-Abd Allah ibn Jabala al-Kinani
    translit: al-Rijāl li-ʻAbd Allāh ibn Jabalah al-Kinānī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/439
      for:
        - name
        - author
    - work: idah
      at: 2/297
      for:
        - name
        - author
    - work: kahhala
      at: 6/39
      for:
        - name
        - author
  review:
    status: model-labelled
