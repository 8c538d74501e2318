- id: al-iqd-al-farid
  name:
    ar: العقد الفريد
    en: al-Iqd al-Farid
    translit: al-ʻIqd al-farīd
  genres:
    - literature
  prominence: 4
  aliases:
    english-title:
      - The Unique Necklace
    english-gloss:
      - The Peerless Necklace
      - The Precious Necklace
  translations:
    - language: ru
      title: Чудесное ожерелье
  editions:
    - shamela: 23789
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1404
      volumes: 8
    - editor: أحمد أمين وأحمد الزين وإبراهيم الأبياري
      publisher: لجنة التأليف والترجمة والنشر
      place: القاهرة
      volumes: 7
  ids:
    openiti: 0328IbnCabdRabbih.CiqdFarid
  sources:
    - work: kashf
      at: 2/1149
      for:
        - name
        - author
    - work: hadiyya
      at: 1/60
      for:
        - name
        - author
    - work: kahhala
      at: 2/115
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabai-al-nisa
  name:
    ar: طبائع النساء وما جاء فيها من عجائب وأخبار وأسرار
    en: Taba'i al-Nisa
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 6945
      publisher: مكتبة القرآن
      place: القاهرة
      volumes: 1
  relations:
    part-of:
      - al-iqd-al-farid
  note: A modern publication of extracts from the author's larger work.
  sources:
    - work: shamela
      at: "6945"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-abd-rabbih
  name:
    ar: ديوان ابن عبد ربه
    en: Diwan Ibn Abd Rabbih
    translit: Dīwān Ibn ʻAbd Rabbih
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0328IbnCabdRabbih.Diwan
  sources:
    - work: openiti
      at: 0328IbnCabdRabbih.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
