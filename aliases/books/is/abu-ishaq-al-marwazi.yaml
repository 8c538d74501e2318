- id: al-fusul-fi-marifat-al-usul
  name:
    ar: الفصول في معرفة الأصول
    en: al-Fusul fi Ma'rifat al-Usul
    translit: al-Fuṣūl fī maʻrifat al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/6
      for:
        - name
        - author
    - work: kahhala
      at: 1/3
      for:
        - name
        - author
  review:
    status: model-labelled
