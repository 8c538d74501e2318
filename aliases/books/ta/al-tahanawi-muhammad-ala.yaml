- id: kashshaf-istilahat-al-funun
  name:
    ar: كشاف اصطلاحات الفنون والعلوم
    en: Kashshaf Istilahat al-Funun
    translit: Kashshāf iṣṭilāḥāt al-funūn wa-al-ʻulūm
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - كشاف اصطلاحات الفنون
    english-gloss:
      - A Dictionary of the Technical Terms Used in the Sciences of the Musalmans
  editions:
    - shamela: 2573
      editor: علي دحروج
      publisher: مكتبة لبنان
      place: بيروت
      year: 1996 CE
      volumes: 2
  ids:
    openiti: 1158IbnCaliFaruqiTahanawi.KashshafIstalahat
  sources:
    - work: hadiyya
      at: 2/326
      for:
        - name
        - author
    - work: kahhala
      at: 11/47
      for:
        - name
        - author
  review:
    status: model-labelled
