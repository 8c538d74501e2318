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
  relations:
    commentary-on:
      - mishkat-al-masabih
  ids:
    openiti: 1052CabdHaqqDihlawi.LumcatTanqih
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
  ids:
    openiti: 1052CabdHaqqDihlawi.MuqaddimaFiUsulHadith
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
  review:
    status: model-labelled

- id: akhbar-al-akhyar
  name:
    ar: أخبار الأخيار
    en: Akhbar al-Akhyar
  genres:
    - biography
    - sufism
  prominence: 2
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
  review:
    status: model-labelled
