- id: bughyat-dhawi-al-himam
  name:
    ar: بغية ذوي الهمم في معرفة أنساب العرب والعجم
    en: Bughyat Dhawi al-Himam fi Ma'rifat Ansab al-Arab wa-l-Ajam
    translit: Bughyat dhawī al-himam fī maʻrifat ansāb al-ʻArab wa-al-ʻAjam
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: kashf
      at: 1/248
      for:
        - name
        - author
    - work: hadiyya
      at: 1/437
      for:
        - name
        - author
    - work: kahhala
      at: 5/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-uyun-li-al-malik-al-afdal-al-rasuli
  name:
    ar: نزهة العيون للملك الأفضل الرسولي
    en: Nuzhat al-Uyun li-l-Malik al-Afdal al-Rasuli
    translit: Nuzhat al-ʻuyūn lil-Malik al-Afḍal al-Rasūlī
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1944
      for:
        - name
        - author
    - work: hadiyya
      at: 1/437
      for:
        - name
        - author
    - work: kahhala
      at: 5/61
      for:
        - name
        - author
  review:
    status: model-labelled
