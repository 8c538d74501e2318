- id: idah-al-asrar-al-ulwiyya-wa-minhaj-al-sada-al-alawiyya
  name:
    ar: إيضاح الأسرار العلوية ومنهاج السادة العلوية
    en: Idah al-Asrar al-Ulwiyya wa-Minhaj al-Sada al-Alawiyya
    translit: Īḍāḥ al-asrār al-ʻulwīyah wa-minhāj al-sādah al-ʻAlawīyah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
    - work: idah
      at: 1/153
      for:
        - name
        - author
    - work: kahhala
      at: 8/70
      for:
        - name
        - author
  review:
    status: model-labelled
