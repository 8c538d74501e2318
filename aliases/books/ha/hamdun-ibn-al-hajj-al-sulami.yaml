- id: maqsura-fi-ilmay-al-arud-wa-al-qawafi
  name:
    ar: مقصورة في علمي العروض والقوافي
    en: Maqsura fi Ilmay al-Arud wa-l-Qawafi
    translit: Maqṣūrah fī ʻilmay al-ʻarūḍ wa-al-qawāfī
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kahhala
      at: 4/76
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hac-es-sulemi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafhat-al-misk-al-dari
  name:
    ar: نفحة المسك الداري لقارئ صحيح البخاري
    en: Nafhat al-Misk al-Dari li-Qari Sahih al-Bukhari
    translit: Nafḥat al-misk al-Dārī li-qāriʼ Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-hac-es-sulemi
      for:
        - name
        - author
  review:
    status: model-labelled
