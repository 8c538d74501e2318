- id: al-mathal-al-sair
  name:
    ar: المثل السائر في أدب الكاتب والشاعر
    en: al-Mathal al-Sa'ir
    translit: al-Mathal al-sāʼir fī adab al-kātib wa-al-shāʻir
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - المثل السائر
    english-gloss:
      - The Current Proverb
      - The Popular Model
  editions:
    - shamela: 10551
      editor: أحمد الحوفي وبدوي طبانة
      publisher: دار نهضة مصر
      place: القاهرة
      volumes: 4
      canonical: true
      reason: The edition of al-Hufi and Tabana, the one usually cited.
    - shamela: 23794
      editor: محمد محيي الدين عبد الحميد
      publisher: المكتبة العصرية
      place: بيروت
      year: 1420
  ids:
    openiti: 0637IbnAthirDiyaDin.MathalSair
  sources:
    - work: kashf
      at: 2/1586
      for:
        - name
        - author
    - work: hadiyya
      at: 2/493
      for:
        - name
        - author
    - work: kahhala
      at: 13/98
      for:
        - name
        - author
    - work: zirikli
      at: ابن الاثير الكاتب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-kabir-fi-sinaat-al-manzum
  name:
    ar: الجامع الكبير في صناعة المنظوم من الكلام والمنثور
    en: al-Jami al-Kabir fi Sina'at al-Manzum
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 37475
      editor: مصطفى جواد
      year: 1375
  ids:
    openiti: 0637IbnAthirDiyaDin.JamicKabir
  sources:
    - work: openiti
      at: 0637IbnAthirDiyaDin.JamicKabir
      for:
        - author
    - work: shamela
      at: "37475"
      for:
        - name
        - author
  review:
    status: model-labelled
