- id: bihar-al-anwar
  name:
    ar: بحار الأنوار
    en: Bihar al-Anwar
    translit: Biḥār al-anwār
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    full-title:
      - بحار الأنوار الجامعة لدرر أخبار الأئمة الأطهار
    english-gloss:
      - Seas of Lights
      - Oceans of Light
      - Oceans of Lights
  editions:
    - publisher: مؤسسة الوفاء
      place: بيروت
      year: 1403/1983
      volumes: 110
  ids:
    openiti: 1111Majlisi.BiharAnwar
  sources:
    - work: idah
      at: 1/163
      for:
        - name
        - author
    - work: hadiyya
      at: 2/306
      for:
        - name
        - author
    - work: fihrist
      at: work_1617
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-uqul
  name:
    ar: مرآة العقول في شرح أخبار آل الرسول
    en: Mir'at al-Uqul
    translit: Mirʼāt al-ʻuqūl fī sharḥ akhbār Āl al-Rasūl
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - مرآة العقول
    english-gloss:
      - The Mirror of Intellects
  relations:
    commentary-on:
      - al-kafi-al-kulayni
  sources:
    - work: idah
      at: 2/460
      for:
        - author
    - work: hadiyya
      at: 2/307
      for:
        - author
    - work: kahhala
      at: 9/91
      for:
        - author
  review:
    status: model-labelled

- id: maladh-al-akhyar
  name:
    ar: ملاذ الأخيار
    en: Maladh al-Akhyar
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - tahdhib-al-ahkam
  sources:
    - work: idah
      at: 2/550
      for:
        - name
        - author
    - work: hadiyya
      at: 2/307
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jala-al-uyun
  name:
    ar: جلاء العيون
    en: Jala al-Uyun
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: idah
      at: 1/363
      for:
        - name
        - author
    - work: hadiyya
      at: 2/306
      for:
        - name
        - author
    - work: fihrist
      at: work_5911
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayn-al-hayat
  name:
    ar: عين الحياة
    en: Ayn al-Hayat
  language: fa
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 2/131
      for:
        - name
        - author
    - work: hadiyya
      at: 2/306
      for:
        - name
        - author
    - work: fihrist
      at: work_6995
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-muttaqin
  name:
    ar: حلية المتقين
    en: Hilyat al-Muttaqin
  language: fa
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 1/421
      for:
        - name
        - author
    - work: hadiyya
      at: 2/306
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayat-al-qulub
  name:
    ar: حياة القلوب
    en: Hayat al-Qulub
  language: fa
  genres:
    - sira
  prominence: 2
  sources:
    - work: idah
      at: 1/424
      for:
        - name
        - author
    - work: hadiyya
      at: 2/306
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-maad-li-al-majlisi
  name:
    ar: زاد المعاد للمجلسي
    en: Zad al-Ma'ad li-l-Majlisi
    translit: Zād al-maʻād lil-Majlisī
  language: fa
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/306
      for:
        - name
        - author
    - work: idah
      at: 1/607
      for:
        - name
        - author
    - work: fihrist
      at: work_37
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: tuhfat-al-zair
  name:
    ar: تحفة الزائر
    en: Tuhfat al-Za'ir
    translit: Tuḥfat al-zāʼir
  language: fa
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/306
      for:
        - name
        - author
    - work: idah
      at: 1/249
      for:
        - name
        - author
    - work: fihrist
      at: work_7953
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: haqq-al-yaqin-li-al-majlisi
  name:
    ar: حق اليقين للمجلسي
    en: Haqq al-Yaqin li-l-Majlisi
    translit: Ḥaqq al-yaqīn lil-Majlisī
  language: fa
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/306
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/410
      for:
        - name
        - author
    - work: kahhala
      at: 9/91
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mizan-al-maqadir-muhammad-baqir-al-majlisi
  name:
    ar: ميزان المقادير لمحمد باقر المجلسي
    en: Mizan al-Maqadir li-Muhammad Baqir al-Majlisi
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/307
      for:
        - name
        - author
    - work: fihrist
      at: work_11359
      for:
        - name
        - author
    - work: idah
      at: 2/613
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mishkat-al-anwar-muhammad-baqir-al-majlisi
  name:
    ar: مشكاة الأنوار لمحمد باقر المجلسي
    en: Mishkat al-Anwar li-Muhammad Baqir al-Majlisi
  language: fa
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/307
      for:
        - name
        - author
    - work: idah
      at: 2/488
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: miqbas-al-masabih
  name:
    ar: مقباس المصابيح
    en: Miqbas al-Masabih
  language: fa
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/307
      for:
        - author
    - work: idah
      at: 2/549
      for:
        - author
  review:
    status: model-labelled

- id: rabi-al-asabi
  name:
    ar: ربيع الأسابيع
    en: Rabi al-Asabi
  language: fa
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/306
      for:
        - name
        - author
    - work: idah
      at: 1/548
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wajiza-fi-al-rijal-muhammad-baqir-al-majlisi
  name:
    ar: الوجيزة في الرجال لمحمد باقر المجلسي
    en: al-Wajiza fi al-Rijal li-Muhammad Baqir al-Majlisi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 9/91
      for:
        - author
      says:
        name: الوجيز في أسماء الرجال
  review:
    status: model-labelled

- id: mafatih-al-ghayb-fi-al-istikharat
  name:
    ar: مفاتيح الغيب في الاستخارات
    en: Mafatih al-Ghayb fi al-Istikharat
  language: fa
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/307
      for:
        - name
        - author
    - work: idah
      at: 2/521
      for:
        - name
        - author
  review:
    status: model-labelled
