- id: irshad-al-sari
  name:
    ar: إرشاد الساري لشرح صحيح البخاري
    en: Irshad al-Sari
    translit: Irshād al-sārī li-sharḥ Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - إرشاد الساري
    popular-name:
      - شرح القسطلاني
    english-gloss:
      - Guidance for the Night Traveller
  editions:
    - shamela: 21715
      publisher: مطبعة بولاق
      place: بولاق
      canonical: true
      reason: The Bulaq printing, whose volume and page numbers are usually cited.
    - shamela: 21716
      publisher: دار الكتب العلمية
    - shamela: 21701
      publisher: دار عطاءات العلم
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0923AhmadQastallani.IrshadSari
  sources:
    - work: hadiyya
      at: 1/139
      for:
        - author
    - work: kahhala
      at: 2/85
      for:
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-laduniyya
  name:
    ar: المواهب اللدنية بالمنح المحمدية
    en: al-Mawahib al-Laduniyya
    translit: al-Mawāhib al-ladunīyah bi-al-minaḥ al-Muḥammadīyah
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - المواهب اللدنية
  translations:
    - language: tr
      title: Meâlimü'l-Yakîn
  editions:
    - shamela: 23685
      publisher: المكتبة التوفيقية
      place: القاهرة
      volumes: 3
  ids:
    openiti: 0923AhmadQastallani.MawahibLaduniyya
  sources:
    - work: kashf
      at: 2/1896
      for:
        - name
        - author
    - work: hadiyya
      at: 1/139
      for:
        - name
        - author
    - work: kahhala
      at: 2/85
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-isharat-al-qastallani
  name:
    ar: لطائف الإشارات لفنون القراءات
    en: Lata'if al-Isharat li-Funun al-Qira'at
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 30041
  sources:
    - work: kashf
      at: 2/1551
      for:
        - author
    - work: hadiyya
      at: 1/139
      for:
        - author
  review:
    status: model-labelled
