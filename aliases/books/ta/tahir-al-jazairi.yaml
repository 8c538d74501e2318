- id: tawjih-al-nazar
  name:
    ar: توجيه النظر إلى أصول الأثر
    en: Tawjih al-Nazar
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - توجيه النظر
  editions:
    - shamela: 5981
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1416/1995
      volumes: 2
  ids:
    openiti: 1338TahirJazairiDimashqi.TawjihNazar
  review:
    status: model-labelled

- id: al-jawahir-al-kalamiyya
  name:
    ar: الجواهر الكلامية في إيضاح العقيدة الإسلامية
    en: al-Jawahir al-Kalamiyya
    translit: al-Jawāhir al-kalāmīyah fī īḍāḥ al-ʻaqīdah al-Islāmīyah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الجواهر الكلامية
  sources:
    - work: idah
      at: 1/379
      for:
        - author
    - work: hadiyya
      at: 1/432
      for:
        - author
  review:
    status: model-labelled

- id: al-taqrib-li-usul-al-tarib
  name:
    ar: التقريب لأصول التعريب
    en: al-Taqrib li-Usul al-Ta'rib
    translit: al-Taqrīb li-uṣūl al-taʻrīb
  genres:
    - philology
  prominence: 2
  sources:
    - work: kahhala
      at: 5/35
      for:
        - name
        - author
    - work: tdv
      at: tahir-el-cezairi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-majaz
  name:
    ar: تسهيل المجاز إلى فن المعمى والألغاز
    en: Tashil al-Majaz ila Fann al-Mu'amma wa-l-Alghaz
    translit: Tashīl al-majāz ilá fann al-muʻammá wa-al-alghāz
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/432
      for:
        - author
    - work: idah
      at: 1/288
      for:
        - author
    - work: kahhala
      at: 5/35
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-jisam-fi-marifat-khawass-al-ajsam
  name:
    ar: الفوائد الجسام في معرفة خواص الأجسام
    en: al-Fawa'id al-Jisam fi Ma'rifat Khawass al-Ajsam
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/35
      for:
        - name
        - author
    - work: idah
      at: 2/204
      for:
        - name
        - author
  review:
    status: model-labelled
