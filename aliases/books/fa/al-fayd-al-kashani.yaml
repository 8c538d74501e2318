- id: tafsir-al-safi
  name:
    ar: تفسير الصافي
    en: Tafsir al-Safi
    translit: Tafsīr al-Ṣāfī
  genres:
    - tafsir
  prominence: 3
  aliases:
    full-title:
      - الصافي في تفسير القرآن
  ids:
    openiti: 1091MuhammadMuhsinFaydKashani.TafsirSafi
  sources:
    - work: hadiyya
      at: 2/6
      for:
        - author
  review:
    status: model-labelled

- id: al-mahajja-al-bayda
  name:
    ar: المحجة البيضاء في تهذيب الإحياء
    en: al-Mahajja al-Bayda
    translit: al-Maḥajjah al-bayḍāʼ fī tahdhīb al-Iḥyāʼ
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - المحجة البيضاء
    english-gloss:
      - The White Path
  relations:
    abridgement-of:
      - ihya-ulum-al-din
  sources:
    - work: hadiyya
      at: 2/7
      for:
        - author
  review:
    status: model-labelled

- id: al-wafi-al-kashani
  name:
    ar: الوافي
    en: al-Wafi
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/7
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafatih-al-sharai
  name:
    ar: مفاتيح الشرائع
    en: Mafatih al-Shara'i
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/7
      for:
        - name
        - author
  review:
    status: model-labelled
