- id: badai-al-sanai
  name:
    ar: بدائع الصنائع في ترتيب الشرائع
    en: Bada'i al-Sana'i
    translit: Badāʼiʻ al-ṣanāʼiʻ fī tartīb al-sharāʼiʻ
  genres:
    - hanafi-fiqh
  prominence: 4
  aliases:
    short-title:
      - بدائع الصنائع
      - البدائع
    english-gloss:
      - Marvellous Artistry in the Arrangement of the Laws
  editions:
    - shamela: 8183
      publisher: دار الكتب العلمية
      year: 1327-1328
  relations:
    commentary-on:
      - tuhfat-al-fuqaha
  ids:
    openiti: 0587IbnMascudCalaDinKasani.BadaicSanaic
  sources:
    - work: hadiyya
      at: 1/235
      for:
        - name
        - author
    - work: kahhala
      at: 3/75
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sultan-al-mubin
  name:
    ar: السلطان المبين في أصول الدين
    en: al-Sultan al-Mubin fi Usul al-Din
    translit: al-Sulṭān al-mubīn fī uṣūl al-dīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/996
      for:
        - name
        - author
    - work: hadiyya
      at: 1/235
      for:
        - name
        - author
    - work: kahhala
      at: 3/75
      for:
        - name
        - author
  review:
    status: model-labelled
