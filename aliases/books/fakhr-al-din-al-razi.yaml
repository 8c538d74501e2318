- id: mafatih-al-ghayb
  name:
    ar: مفاتيح الغيب
    en: Mafatih al-Ghayb
  genres:
    - tafsir
  prominence: 5
  aliases:
    popular-name:
      - التفسير الكبير
      - تفسير الرازي
      - تفسير الفخر الرازي
    english-title:
      - The Great Exegesis
    english-gloss:
      - The Keys to the Unseen
  editions:
    - shamela: 23635
  review:
    status: model-labelled

- id: al-mahsul-al-razi
  name:
    ar: المحصول في علم أصول الفقه
    en: al-Mahsul
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - المحصول
    full-title:
      - المحصول في علم الأصول
  editions:
    - shamela: 2022
  review:
    status: model-labelled

- id: maalim-usul-al-din
  name:
    ar: معالم أصول الدين
    en: Ma'alim Usul al-Din
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6372
  review:
    status: model-labelled

- id: itiqadat-firaq-al-muslimin
  name:
    ar: اعتقادات فرق المسلمين والمشركين
    en: I'tiqadat Firaq al-Muslimin wa al-Mushrikin
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 6516
  review:
    status: model-labelled

- id: al-matalib-al-aliya-al-razi
  name:
    ar: المطالب العالية من العلم الإلهي
    en: al-Matalib al-Aliya min al-Ilm al-Ilahi
  genres:
    - creed
    - philosophy
  prominence: 3
  aliases:
    short-title:
      - المطالب العالية
  review:
    status: model-labelled

- id: asas-al-taqdis
  name:
    ar: أساس التقديس
    en: Asas al-Taqdis
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - تأسيس التقديس
  review:
    status: model-labelled

- id: muhassal-afkar-al-mutaqaddimin
  name:
    ar: محصل أفكار المتقدمين والمتأخرين
    en: Muhassal Afkar al-Mutaqaddimin wa al-Muta'akhkhirin
  genres:
    - creed
    - philosophy
  prominence: 3
  aliases:
    short-title:
      - المحصل
  review:
    status: model-labelled

- id: al-mabahith-al-mashriqiyya
  name:
    ar: المباحث المشرقية
    en: al-Mabahith al-Mashriqiyya
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - Eastern Investigations
  review:
    status: model-labelled
