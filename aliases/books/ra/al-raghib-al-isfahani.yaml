- id: al-mufradat-fi-gharib-al-quran
  name:
    ar: المفردات في غريب القرآن
    en: al-Mufradat fi Gharib al-Qur'an
    translit: al-Mufradāt fī gharīb al-Qurʼān
  genres:
    - quranic-sciences
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - المفردات
    popular-name:
      - مفردات ألفاظ القرآن
      - مفردات القرآن
      - مفردات الراغب
    english-gloss:
      - Vocabulary of the Quran
      - Dictionary of Quranic Terms
  translations:
    - language: tr
      title: "Müfredât: Kur'an Kavramları Sözlüğü"
    - language: ur
      title: مفردات القرآن
  editions:
    - shamela: 23636
      editor: صفوان عدنان الداودي
      publisher: دار القلم
      year: 1412
  ids:
    openiti: 0502RaghibIsbahani.Mufradat
  sources:
    - work: kashf
      at: 2/1773
      for:
        - author
    - work: hadiyya
      at: 1/311
      for:
        - author
    - work: kahhala
      at: 4/59
      for:
        - author
    - work: zirikli
      at: الراغب الأصفهاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dharia-ila-makarim-al-sharia
  name:
    ar: الذريعة إلى مكارم الشريعة
    en: al-Dhari'a ila Makarim al-Shari'a
    translit: al-Dharīʻah ilá makārim al-sharīʻah
  genres:
    - piety
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Path to Virtue
    english-gloss:
      - The Means to the Noble Qualities of the Law
  translations:
    - language: tr
      title: Erdemli Yol
  editions:
    - shamela: 1390
      editor: أبو اليزيد أبو زيد العجمي
      publisher: دار السلام
      place: القاهرة
      year: 1428/2007
  ids:
    openiti: 0502RaghibIsbahani.DharicaFiMakarimSharica
  sources:
    - work: kashf
      at: 1/827
      for:
        - name
        - author
    - work: hadiyya
      at: 1/311
      for:
        - name
        - author
    - work: kahhala
      at: 4/59
      for:
        - name
        - author
    - work: zirikli
      at: الراغب الأصفهاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhadarat-al-udaba
  name:
    ar: محاضرات الأدباء
    en: Muhadarat al-Udaba
    translit: Muḥāḍarāt al-udabāʼ
  genres:
    - literature
  prominence: 3
  aliases:
    full-title:
      - محاضرات الأدباء ومحاورات الشعراء والبلغاء
  editions:
    - shamela: 9078
      publisher: دار الأرقم بن أبي الأرقم
      place: بيروت
      year: 1420
      volumes: 2
  ids:
    openiti: 0502RaghibIsbahani.MuhadaratUdaba
  sources:
    - work: kashf
      at: 2/1609
      for:
        - name
        - author
    - work: hadiyya
      at: 1/311
      for:
        - name
        - author
    - work: kahhala
      at: 4/59
      for:
        - name
        - author
    - work: zirikli
      at: الراغب الأصفهاني
      for:
        - name
        - author
    - work: fihrist
      at: work_7698
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-al-raghib
  name:
    ar: تفسير الراغب الأصفهاني
    en: Tafsir al-Raghib al-Isfahani
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - تفسير الراغب
  editions:
    - shamela: 9231
  ids:
    openiti: 0502RaghibIsbahani.Tafsir
  sources:
    - work: hadiyya
      at: 1/311
      for:
        - author
  review:
    status: model-labelled

- id: tafsil-al-nashatayn-wa-tahsil-al-saadatayn
  name:
    ar: تفصيل النشأتين وتحصيل السعادتين
    en: Tafsil al-Nash'atayn wa-Tahsil al-Sa'adatayn
  genres:
    - piety
    - philosophy
  prominence: 2
  aliases:
    short-title:
      - تفصيل النشأتين
  editions:
    - shamela: 21562
      publisher: دار مكتبة الحياة
      place: بيروت
      year: 1983 CE
  ids:
    openiti: 0502RaghibIsbahani.TafsilNashatayn
  sources:
    - work: hadiyya
      at: 1/311
      for:
        - name
        - author
    - work: kahhala
      at: 4/59
      for:
        - name
        - author
    - work: zirikli
      at: الراغب الأصفهاني
      for:
        - author
  review:
    status: model-labelled

- id: afanin-al-balagha
  name:
    ar: أفانين البلاغة
    en: Afanin al-Balagha
    translit: Afānīn al-balāghah
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/131
      for:
        - name
        - author
    - work: hadiyya
      at: 1/311
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itiqad-li-al-raghib-al-isfahani
  name:
    ar: الاعتقاد للراغب الأصفهاني
    en: al-I'tiqad li-l-Raghib al-Isfahani
    translit: al-Iʻtiqād lil-Rāghib al-Iṣfahānī
  genres:
    - creed
  prominence: 2
  sources:
    - work: zirikli
      at: الراغب الأصفهاني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-bayan-fi-tawil-al-quran
  name:
    ar: تحقيق البيان في تأويل القرآن
    en: Tahqiq al-Bayan fi Ta'wil al-Qur'an
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 4/59
      for:
        - name
        - author
    - work: hadiyya
      at: 1/311
      for:
        - name
        - author
    - work: kashf
      at: 1/377
      for:
        - name
        - author
    - work: tdv
      at: ragib-el-isfahani
      for:
        - name
        - author
  review:
    status: model-labelled
