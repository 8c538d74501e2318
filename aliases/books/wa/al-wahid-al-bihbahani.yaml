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

- id: hashiyat-majma-al-faida-wa-al-burhan
  name:
    ar: حاشية مجمع الفائدة والبرهان
    en: Hashiyat Majma al-Fa'ida wa-l-Burhan
    translit: Ḥāshiyat Majmaʻ al-fāʼidah wa-al-burhān
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    gloss-on:
      - majma-al-faida-wa-al-burhan
  ids:
    openiti: 1205WahidBihbahani.HashiyatMajmacFaidaWaBurhan
  sources:
    - work: openiti
      at: 1205WahidBihbahani.HashiyatMajmacFaidaWaBurhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taliqa-ala-manhaj-al-maqal-li-al-bihbahani
  name:
    ar: تعليقة على منهج المقال للبهبهاني
    en: Ta'liqa ala Manhaj al-Maqal li-l-Bihbahani
    translit: Taʻlīqah ʻalá Manhaj al-maqāl lil-Bihbahānī
  genres:
    - hadith-sciences
  prominence: 2
  relations:
    gloss-on:
      - manhaj-al-maqal
  ids:
    openiti: 1205WahidBihbahani.TacliqaCalaManhaj
  sources:
    - work: openiti
      at: 1205WahidBihbahani.TacliqaCalaManhaj
      for:
        - name
        - author
  review:
    status: model-labelled
