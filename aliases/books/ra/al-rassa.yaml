- id: sharh-hudud-ibn-arafa
  name:
    ar: شرح حدود ابن عرفة
    en: Sharh Hudud Ibn Arafa
  genres:
    - maliki-fiqh
    - dictionaries
  prominence: 2
  aliases:
    full-title:
      - الهداية الكافية الشافية لبيان حقائق الإمام ابن عرفة الوافية
  editions:
    - shamela: 21610
      publisher: المكتبة العلمية
      year: 1350
      volumes: 1
  ids:
    openiti: 0894IbnQasimRassacTunisi.SharhHudud
  sources:
    - work: kahhala
      at: 11/137
      for:
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-muhibbin
  name:
    ar: تذكرة المحبين في أسماء سيد المرسلين
    en: Tadhkirat al-Muhibbin fi Asma Sayyid al-Mursalin
    translit: Tadhkirat al-muḥibbīn fī asmāʼ sayyid al-mursalīn
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/216
      for:
        - name
        - author
    - work: idah
      at: 1/276
      for:
        - name
        - author
    - work: kahhala
      at: 11/137
      for:
        - name
        - author
    - work: tdv
      at: rassa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-akhyar-fi-fadl-al-salat-ala-al-nabi-al-mukhtar
  name:
    ar: تحفة الأخيار في فضل الصلاة على النبي المختار
    en: Tuhfat al-Akhyar fi Fadl al-Salat ala al-Nabi al-Mukhtar
    translit: Tuḥfat al-akhyār fī faḍl al-ṣalāh ʻalá al-Nabī al-mukhtār
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/216
      for:
        - name
        - author
    - work: tdv
      at: rassa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-wa-al-taqrib
  name:
    ar: الجمع والتقريب في ترتيب آي مغني اللبيب
    en: al-Jam wa-l-Taqrib fi Tartib Ay Mughni al-Labib
    translit: al-Jamʻ wa-al-taqrīb fī tartīb āy Mughnī al-labīb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/216
      for:
        - name
        - author
    - work: tdv
      at: rassa
      for:
        - name
        - author
  review:
    status: model-labelled
