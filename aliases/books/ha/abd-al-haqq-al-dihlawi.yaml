- id: lamaat-al-tanqih
  name:
    ar: لمعات التنقيح في شرح مشكاة المصابيح
    en: Lama'at al-Tanqih
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - لمعات التنقيح
  editions:
    - shamela: 145212
      editor: تقي الدين الندوي
      publisher: دار النوادر
      place: دمشق
      year: 1435/2014
      volumes: 10
  relations:
    commentary-on:
      - mishkat-al-masabih
  ids:
    openiti: 1052CabdHaqqDihlawi.LumcatTanqih
  sources:
    - work: openiti
      at: 1052CabdHaqqDihlawi.LumcatTanqih
      for:
        - author
    - work: shamela
      at: "145212"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muqaddima-fi-usul-al-hadith-al-dihlawi
  name:
    ar: مقدمة في أصول الحديث
    en: Muqaddima fi Usul al-Hadith
    translit: Muqaddimah fī uṣūl al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    popular-name:
      - مقدمة المشكاة
  editions:
    - shamela: 5988
      editor: سلمان الحسيني الندوي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 1052CabdHaqqDihlawi.MuqaddimaFiUsulHadith
  sources:
    - work: openiti
      at: 1052CabdHaqqDihlawi.MuqaddimaFiUsulHadith
      for:
        - author
    - work: shamela
      at: "5988"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madarij-al-nubuwwa
  name:
    ar: مدارج النبوة
    en: Madarij al-Nubuwwa
    translit: Madārij al-nubūwah
  language: fa
  genres:
    - sira
  prominence: 3
  sources:
    - work: idah
      at: 2/453
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-akhyar
  name:
    ar: أخبار الأخيار
    en: Akhbar al-Akhyar
  language: fa
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: idah
      at: 1/39
      for:
        - name
        - author
    - work: kahhala
      at: 5/91
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ashiat-al-lamaat-fi-sharh-al-mishkat
  name:
    ar: أشعة اللمعات في شرح المشكاة
    en: Ashi'at al-Lama'at fi Sharh al-Mishkat
  language: fa
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - mishkat-al-masabih
  sources:
    - work: idah
      at: 1/88
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-i-haqqi
  name:
    ar: تاريخ حقي
    en: Tarikh-i Haqqi
    translit: Tārīkh-i Ḥaqqī
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_3059
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: jadhb-al-qulub
  name:
    ar: جذب القلوب إلى ديار المحبوب
    en: Jadhb al-Qulub ila Diyar al-Mahbub
    translit: Jadhb al-qulūb ilá diyār al-maḥbūb
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/581
      for:
        - author
    - work: idah
      at: 1/360
      for:
        - author
    - work: kahhala
      at: 5/91
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mannan-fi-tayid-madhhab-al-numan
  name:
    ar: فتح المنان في تأييد مذهب النعمان
    en: Fath al-Mannan fi Ta'yid Madhhab al-Nu'man
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/91
      for:
        - author
      says:
        name: فتح المنان في مذهب النعمان
    - work: idah
      at: 2/174
      for:
        - author
      says:
        name: فتح المنان في مذهب النعمان
  review:
    status: model-labelled
