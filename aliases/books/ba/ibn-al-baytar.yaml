- id: al-jami-li-mufradat-al-adwiya
  name:
    ar: الجامع لمفردات الأدوية والأغذية
    en: al-Jami li-Mufradat al-Adwiya wa-l-Aghdhiya
    translit: al-Jāmiʻ li-mufradāt al-adwiyah wa-al-aghdhiyah
  genres:
    - medicine
  prominence: 3
  aliases:
    popular-name:
      - مفردات ابن البيطار
    english-gloss:
      - Compendium of Simple Medicaments and Foods
  translations:
    - language: fr
      title: Traité des simples
  ids:
    openiti: 0646IbnBaytarAndalusi.JamicLiMufradat
  sources:
    - work: kashf
      at: 1/574
      for:
        - author
    - work: kahhala
      at: 6/22
      for:
        - author
    - work: fihrist
      at: work_619
      for:
        - author
  review:
    status: model-labelled

- id: al-mughni-fi-al-adwiya-al-mufrada
  name:
    ar: المغني في الأدوية المفردة
    en: al-Mughni fi al-Adwiya al-Mufrada
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - The Sufficient Book on Simple Drugs
  sources:
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: kahhala
      at: 6/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-afal-al-ghariba-wa-al-khawass-al-ajiba
  name:
    ar: الأفعال الغريبة والخواص العجيبة
    en: al-Af'al al-Ghariba wa-l-Khawass al-Ajiba
    translit: al-Afʻāl al-gharībah wa-al-khawāṣṣ al-ʻajībah
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: idah
      at: 1/109
      for:
        - name
        - author
    - work: kahhala
      at: 6/22
      for:
        - name
        - author
    - work: tdv
      at: ibnul-baytar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibana-wa-al-ilam
  name:
    ar: الإبانة والإعلام بما في المنهاج من الخلل والأوهام
    en: al-Ibana wa-l-I'lam bi-ma fi al-Minhaj min al-Khalal wa-l-Awham
    translit: al-Ibānah wa-al-iʻlām bi-mā fī al-Minhāj min al-khalal wa-al-awhām
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/461
      for:
        - name
        - author
    - work: kahhala
      at: 6/22
      for:
        - name
        - author
    - work: tdv
      at: ibnul-baytar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-kitab-diyasquridus
  name:
    ar: تفسير كتاب دياسقوريدوس
    en: Tafsir Kitab Diyasquridus
  genres:
    - medicine
  prominence: 1
  ids:
    openiti: 0646IbnBaytarAndalusi.TafsirKitabDisquridus
  sources:
    - work: openiti
      at: 0646IbnBaytarAndalusi.TafsirKitabDisquridus
      for:
        - name
        - author
  review:
    status: model-labelled
