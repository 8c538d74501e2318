- id: al-kafil-bi-nayl-al-sul
  name:
    ar: الكافل بنيل السول في علم الأصول
    en: al-Kafil bi-Nayl al-Sul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - متن الكافل
  editions:
    - shamela: 35182
      editor: الوليد بن عبد الرحمن بن محمد آل فريان
      publisher: دار عالم الفوائد
  ids:
    openiti: 0957MuhammadIbnYahyaBahranZaydi.KafilBiNaylSul
  sources:
    - work: openiti
      at: 0957MuhammadIbnYahyaBahranZaydi.KafilBiNaylSul
      for:
        - author
    - work: shamela
      at: "35182"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-jamal-wa-mahajjat-al-kamal
  name:
    ar: بهجة الجمال ومحجة الكمال
    en: Bahjat al-Jamal wa-Mahajjat al-Kamal
    translit: Bahjat al-jamāl wa-maḥajjat al-kamāl
  genres:
    - governance
  prominence: 2
  sources:
    - work: kahhala
      at: 12/109
      for:
        - name
        - author
    - work: tdv
      at: behran
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtasar-al-shafi-fi-ilmay-al-arud-wa-al-qawafi
  name:
    ar: المختصر الشافي في علمي العروض والقوافي
    en: al-Mukhtasar al-Shafi fi Ilmay al-Arud wa-l-Qawafi
    translit: al-Mukhtaṣar al-shāfī fī ʻilmay al-ʻarūḍ wa-al-qawāfī
  genres:
    - prosody
  prominence: 2
  sources:
    - work: idah
      at: 2/449
      for:
        - name
        - author
    - work: kahhala
      at: 12/109
      for:
        - name
        - author
    - work: tdv
      at: behran
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takhrij-ahadith-al-bahr-al-zakhkhar-muhammad-ibn-yahya-bahran
  name:
    ar: تخريج أحاديث البحر الزخار لمحمد بن يحيى بهران
    en: Takhrij Ahadith al-Bahr al-Zakhkhar li-Muhammad ibn Yahya Bahran
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: kahhala
      at: 12/109
      for:
        - name
        - author
    - work: idah
      at: 1/269
      for:
        - name
        - author
  review:
    status: model-labelled
