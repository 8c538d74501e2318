- id: wahy-al-qalam
  name:
    ar: وحي القلم
    en: Wahy al-Qalam
    translit: Waḥy al-qalam
  genres:
    - literature
  prominence: 3
  aliases:
    english-gloss:
      - The Inspiration of the Pen
  editions:
    - shamela: 11755
      publisher: دار الكتب العلمية
      year: 1421/2000
      volumes: 3
  ids:
    openiti: 1356MustafaSadiqRafici.WahyQalam
  review:
    status: model-labelled

- id: tarikh-adab-al-arab
  name:
    ar: تاريخ آداب العرب
    en: Tarikh Adab al-Arab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 10548
      publisher: دار الكتاب العربي
      volumes: 3
  ids:
    openiti: 1356MustafaSadiqRafici.TarikhAdabCarab
  sources:
    - work: kahhala
      at: 12/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ijaz-al-quran-al-rafii
  name:
    ar: إعجاز القرآن والبلاغة النبوية
    en: I'jaz al-Qur'an wa-l-Balagha al-Nabawiyya
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 8506
      publisher: دار الكتاب العربي
      place: بيروت
  review:
    status: model-labelled

- id: al-sumuww-al-ruhi-al-azam
  name:
    ar: السمو الروحي الأعظم والجمال الفني في البلاغة النبوية
    en: al-Sumuww al-Ruhi al-A'zam
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 36191
      editor: أبو عبد الرحمن البحيري وائل بن حافظ بن خلف
      publisher: دار البشير للثقافة والعلوم
  ids:
    openiti: 1356MustafaSadiqRafici.SumuwwRuhi
  review:
    status: model-labelled

- id: al-masakin-mustafa-sadiq-al-rafii
  name:
    ar: المساكين
    en: al-Masakin
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 5418
  ids:
    openiti: 1356MustafaSadiqRafici.Masakin
  sources:
    - work: kahhala
      at: 12/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahta-rayat-al-quran
  name:
    ar: تحت راية القرآن
    en: Tahta Rayat al-Qur'an
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 21784
      publisher: المكتبة العصرية
      place: صيدا
  ids:
    openiti: 1356MustafaSadiqRafici.TahtaRayatQuran
  review:
    status: model-labelled

- id: awraq-al-ward
  name:
    ar: أوراق الورد
    en: Awraq al-Ward
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled

- id: rasail-al-ahzan
  name:
    ar: رسائل الأحزان
    en: Rasa'il al-Ahzan
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled

- id: al-sahab-al-ahmar
  name:
    ar: السحاب الأحمر
    en: al-Sahab al-Ahmar
    translit: al-Saḥāb al-aḥmar
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1356MustafaSadiqRafici.SihabAhmar
  sources:
    - work: kahhala
      at: 12/256
      for:
        - name
        - author
    - work: tdv
      at: mustafa-sadik-er-rafii
      for:
        - name
        - author
    - work: openiti
      at: 1356MustafaSadiqRafici.SihabAhmar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-al-qamar
  name:
    ar: حديث القمر
    en: Hadith al-Qamar
    translit: Ḥadīth al-qamar
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1356MustafaSadiqRafici.HadithQamar
  sources:
    - work: tdv
      at: mustafa-sadik-er-rafii
      for:
        - name
        - author
    - work: openiti
      at: 1356MustafaSadiqRafici.HadithQamar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-mustafa-sadiq-al-rafii
  name:
    ar: ديوان مصطفى صادق الرافعي
    en: Diwan Mustafa Sadiq al-Rafi'i
    translit: Dīwān Muṣṭafá Ṣādiq al-Rāfiʻī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: mustafa-sadik-er-rafii
      for:
        - name
        - author
  review:
    status: model-labelled
