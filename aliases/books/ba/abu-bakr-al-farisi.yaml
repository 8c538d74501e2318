- id: uyun-al-masail-fi-nusus-al-shafii
  name:
    ar: عيون المسائل في نصوص الشافعي
    en: Uyun al-Masa'il fi Nusus al-Shafi'i
    translit: ʻUyūn al-masāʼil fī nuṣūṣ al-Shāfiʻī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/65
      for:
        - name
        - author
    - work: kahhala
      at: 1/192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhakhira-fi-usul-al-fiqh
  name:
    ar: الذخيرة في أصول الفقه
    en: al-Dhakhira fi Usul al-Fiqh
    translit: al-Dhakhīrah fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/65
      for:
        - name
        - author
    - work: kahhala
      at: 1/192
      for:
        - name
        - author
  review:
    status: model-labelled
