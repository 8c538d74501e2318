- id: al-uns-al-jalil
  name:
    ar: الأنس الجليل بتاريخ القدس والخليل
    en: al-Uns al-Jalil
    translit: al-Uns al-jalīl bi-tārīkh al-Quds wa-al-Khalīl
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - الأنس الجليل
    english-gloss:
      - The Glorious History of Jerusalem and Hebron
      - The Splendid Companion to the History of Jerusalem and Hebron
  translations:
    - language: fr
      title: Histoire de Jérusalem et d'Hébron
  editions:
    - shamela: 6626
      publisher: النجف
      canonical: true
      reason: The older of the two printings.
    - shamela: 1657
      publisher: دنديس
  review:
    status: model-labelled

- id: al-tarikh-al-mutabar
  name:
    ar: التاريخ المعتبر في أنباء من غبر
    en: al-Tarikh al-Mu'tabar
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 127698
  ids:
    openiti: 0928MujirDinCulaymi.TarikhMuctabar
  review:
    status: model-labelled

- id: fath-al-rahman-fi-tafsir-al-quran
  name:
    ar: فتح الرحمن في تفسير القرآن
    en: Fath al-Rahman fi Tafsir al-Quran
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير العليمي
  editions:
    - shamela: 14404
  ids:
    openiti: 0928MujirDinCulaymi.FathRahman
  review:
    status: model-labelled
