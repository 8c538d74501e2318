- id: al-tiraz-al-alawi
  name:
    ar: الطراز لأسرار البلاغة وعلوم حقائق الإعجاز
    en: al-Tiraz
    translit: al-Ṭirāz li-asrār al-balāghah wa-ʻulūm ḥaqāʼiq al-iʻjāz
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - الطراز
  editions:
    - shamela: 23788
      publisher: المكتبة العصرية
      place: بيروت
      year: 1423
      volumes: 3
  ids:
    openiti: 0745MuayyadYahyaIbnHamzaCalawi.TirazLiAsrar
  sources:
    - work: hadiyya
      at: 2/526
      for:
        - author
    - work: kahhala
      at: 13/195
      for:
        - author
  review:
    status: model-labelled

- id: atwaq-al-hamama
  name:
    ar: أطواق الحمامة في حمل الصحابة على السلامة
    en: Atwaq al-Hamama
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12791
      editor: مصطفى البغدادي
  ids:
    openiti: 0745MuayyadYahyaIbnHamzaCalawi.AtwaqHamama
  sources:
    - work: shamela
      at: "12791"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisar-ala-ulama-al-amsar
  name:
    ar: الانتصار على علماء الأمصار
    en: al-Intisar ala Ulama al-Amsar
  genres:
    - zaydi-fiqh
  prominence: 2
  review:
    status: model-labelled
