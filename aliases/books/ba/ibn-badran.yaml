- id: al-madkhal-ibn-badran
  name:
    ar: المدخل إلى مذهب الإمام أحمد بن حنبل
    en: al-Madkhal ila Madhhab al-Imam Ahmad
    translit: al-Madkhal ilá madhhab al-Imām Aḥmad ibn Ḥanbal
  genres:
    - hanbali-fiqh
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - المدخل إلى مذهب الإمام أحمد
  editions:
    - shamela: 6309
      editor: عبد الله بن عبد المحسن التركي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1401
  ids:
    openiti: 1346CabdQadirBadran.MadkhalIlaMadhhabAhmad
  sources:
    - work: kahhala
      at: 5/283
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-ibn-badran
  name:
    ar: تفسير ابن بدران
    en: Tafsir Ibn Badran
  genres:
    - tafsir
  prominence: 1
  aliases:
    full-title:
      - جواهر الأفكار ومعادن الأسرار المستخرجة من كلام العزيز الجبار
  editions:
    - shamela: 20643
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
  ids:
    openiti: 1346CabdQadirBadran.Jawahir
  review:
    status: model-labelled

- id: munadamat-al-atlal
  name:
    ar: منادمة الأطلال ومسامرة الخيال
    en: Munadamat al-Atlal
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 6710
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1985 CE
      volumes: 1
  ids:
    openiti: 1346CabdQadirBadran.Munadama
  sources:
    - work: kahhala
      at: 5/283
      for:
        - name
        - author
  review:
    status: model-labelled
