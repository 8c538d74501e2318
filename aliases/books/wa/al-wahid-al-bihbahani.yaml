- id: al-fawaid-al-hairiyya
  name:
    ar: الفوائد الحائرية
    en: al-Fawa'id al-Ha'iriyya
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 9/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masabih-al-zalam
  name:
    ar: مصابيح الظلام
    en: Masabih al-Zalam
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - mafatih-al-sharai
  review:
    status: model-labelled
