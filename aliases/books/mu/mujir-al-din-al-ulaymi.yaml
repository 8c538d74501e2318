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
      publisher: المطبعة الحيدرية
      place: النجف
      year: 1388/1968
      volumes: 2
      canonical: true
      reason: The older of the two printings.
    - shamela: 1657
      publisher: مكتبة دنديس
  sources:
    - work: kashf
      at: 1/177
      for:
        - name
        - author
    - work: hadiyya
      at: 1/544
      for:
        - name
        - author
    - work: kahhala
      at: 5/177
      for:
        - name
        - author
    - work: fihrist
      at: work_3836
      for:
        - name
        - author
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
      publisher: دار النوادر
      year: 1431
      volumes: 3
  ids:
    openiti: 0928MujirDinCulaymi.TarikhMuctabar
  sources:
    - work: kashf
      at: 1/305
      for:
        - author
    - work: hadiyya
      at: 1/544
      for:
        - name
        - author
    - work: kahhala
      at: 5/177
      for:
        - author
  review:
    status: model-labelled

- id: fath-al-rahman-fi-tafsir-al-quran
  name:
    ar: فتح الرحمن في تفسير القرآن
    en: Fath al-Rahman fi Tafsir al-Qur'an
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير العليمي
  editions:
    - shamela: 14404
      editor: نور الدين طالب
      publisher: دار النوادر
      year: 1430/2009
      volumes: 7
  ids:
    openiti: 0928MujirDinCulaymi.FathRahman
  sources:
    - work: kahhala
      at: 5/177
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhaj-al-ahmad
  name:
    ar: المنهج الأحمد في تراجم أصحاب الإمام أحمد
    en: al-Manhaj al-Ahmad fi Tarajim Ashab al-Imam Ahmad
    translit: al-Manhaj al-aḥmad fī tarājim aṣḥāb al-Imām Aḥmad
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 5/177
      for:
        - name
        - author
    - work: tdv
      at: ebul-yumn-el-uleymi
      for:
        - name
        - author
  review:
    status: model-labelled
