- id: asl-kalimat-shatir
  name:
    ar: أصل كلمة شاطر
    en: Asl Kalimat Shatir
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 145421
  review:
    status: model-labelled

- id: ajami-fa-lab-bihi
  name:
    ar: أعجمي فالعب به
    en: A'jami fa-l'ab bihi
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 150958
  review:
    status: model-labelled

- id: inna-allah-yaza-bi-al-sultan
  name:
    ar: "إن الله يزع بالسلطان ما لا يزع بالقرآن: تخريجا وشرحا"
    en: Inna Allah Yaza bi-l-Sultan
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 145426
  review:
    status: model-labelled

- id: al-taswif-fi-nashr-al-risala-al-jamiiyya
  name:
    ar: التسويف في نشر الرسالة الجامعية، والتدقيق المبالغ فيه في البحوث والتآليف، والتريث في إخراجها مع وجود الحاجة إليه
    en: al-Taswif fi Nashr al-Risala al-Jami'iyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 145422
  review:
    status: model-labelled

- id: al-tasghir-fi-alqab-al-usar
  name:
    ar: التصغير في ألقاب الأسر
    en: al-Tasghir fi Alqab al-Usar
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 145423
  review:
    status: model-labelled

- id: al-hammadiyya-ibrahim-ibn-abd-allah-al-mudayhish
  name:
    ar: الحمادية
    en: al-Hammadiyya
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 370
  review:
    status: model-labelled

- id: al-sambusa-fi-kutub-al-turath
  name:
    ar: السمبوسة في كتب التراث
    en: al-Sambusa fi Kutub al-Turath
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 145424
  review:
    status: model-labelled

- id: al-mukhtasar-min-akhbar-fatima
  name:
    ar: المختصر من أخبار فاطمة بنت سيد البشر
    en: al-Mukhtasar min Akhbar Fatima
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 48
      publisher: دار الآل والصحب
      year: 1442
  review:
    status: model-labelled

- id: al-muwazana-bayna-al-faiq-li-al-zamakhshari-wa-al-nihaya
  name:
    ar: الموازنة بين الفائق للزمخشري والنهاية لابن الأثير
    en: al-Muwazana bayna al-Fa'iq li-l-Zamakhshari wa-l-Nihaya
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 145425
  relations:
    study-of:
      - al-faiq-fi-gharib-al-hadith
      - al-nihaya-fi-gharib-al-hadith
  review:
    status: model-labelled

- id: takhrij-ahadith-wa-athar-hayat-al-hayawan
  name:
    ar: تخريج أحاديث وآثار حياة الحيوان للدميري من التاء إلى الجيم
    en: Takhrij Ahadith wa-Athar Hayat al-Hayawan
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 97978
  relations:
    study-of:
      - hayat-al-hayawan
  review:
    status: model-labelled

- id: sabab-tasmiyat-al-shiqqa
  name:
    ar: سبب تسمية الشقة بهذا الاسم
    en: Sabab Tasmiyat al-Shiqqa
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 145427
  review:
    status: model-labelled

- id: fatima-bint-al-nabi-siratuha-fadailuha-musnaduha
  name:
    ar: "فاطمة بنت النبي: سيرتها، فضائلها، مسندها"
    en: Fatima bint al-Nabi Siratuha Fada'iluha Musnaduha
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 50
  review:
    status: model-labelled

- id: maji-abu-fi-mawdi-nasb-aw-jarr
  name:
    ar: مجيء أبو في موضع نصب أو جر على الحكاية
    en: Maji Abu fi Mawdi Nasb aw Jarr
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 145428
  review:
    status: model-labelled

- id: mustalahat-aimmat-al-hadith-al-khassa
  name:
    ar: مصطلحات أئمة الحديث الخاصة ويليه القرائن الموصلة إلى فهم مقاصدهم في الجرح والتعديل
    en: Mustalahat A'immat al-Hadith al-Khassa
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 145429
      year: 1428
  review:
    status: model-labelled

- id: manhaj-al-damiri-fi-kitabihi-hayat-al-hayawan
  name:
    ar: منهج الدميري في كتابه حياة الحيوان
    en: Manhaj al-Damiri fi Kitabihi Hayat al-Hayawan
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 145430
  relations:
    study-of:
      - hayat-al-hayawan
  review:
    status: model-labelled

- id: manhaj-al-allama-al-qastallani
  name:
    ar: منهج العلامة القسطلاني في كتابه إرشاد الساري لشرح صحيح البخاري
    en: Manhaj al-Allama al-Qastallani
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 145431
  relations:
    study-of:
      - irshad-al-sari
  review:
    status: model-labelled

- id: nadb-al-id
  name:
    ar: ندب العيد
    en: Nadb al-Id
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 145432
  review:
    status: model-labelled

- id: nawat-al-maktaba
  name:
    ar: نواة المكتبة
    en: Nawat al-Maktaba
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 145433
  review:
    status: model-labelled
