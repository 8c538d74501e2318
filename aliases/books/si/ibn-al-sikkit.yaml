- id: islah-al-mantiq
  name:
    ar: إصلاح المنطق
    en: Islah al-Mantiq
    translit: Iṣlāḥ al-manṭiq
  genres:
    - philology
  prominence: 3
  editions:
    - shamela: 7508
      editor: محمد مرعب
      publisher: دار إحياء التراث العربي
      year: 1423/2002
  ids:
    openiti: 0244IbnSikkit.IslahMantiq
  sources:
    - work: kashf
      at: 1/108
      for:
        - name
        - author
    - work: hadiyya
      at: 2/536
      for:
        - name
        - author
    - work: kahhala
      at: 13/243
      for:
        - name
        - author
    - work: zirikli
      at: ابن السكيت
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alfaz-ibn-al-sikkit
  name:
    ar: الألفاظ
    en: al-Alfaz
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 13249
  ids:
    openiti: 0244IbnSikkit.Alfaz
  sources:
    - work: idah
      at: 2/271
      for:
        - name
        - author
    - work: hadiyya
      at: 2/536
      for:
        - name
        - author
    - work: zirikli
      at: ابن السكيت
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qalb-wa-al-ibdal
  name:
    ar: القلب والإبدال
    en: al-Qalb wa-l-Ibdal
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 5420
  ids:
    openiti: 0244IbnSikkit.QalbWaIbdal
  sources:
    - work: hadiyya
      at: 2/537
      for:
        - name
        - author
    - work: kahhala
      at: 13/243
      for:
        - name
        - author
    - work: zirikli
      at: ابن السكيت
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kanz-al-lughawi
  name:
    ar: الكنز اللغوي في اللسان العربي
    en: al-Kanz al-Lughawi
  co_authors:
    - al-asmai
  genres:
    - dictionaries
  prominence: 1
  aliases:
    full-title:
      - الكنز اللغوي في اللسن العربي
  editions:
    - shamela: 8533
      editor: أوغست هفنر
      publisher: مكتبة المتنبي
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0244IbnSikkit.KanzLughawi
  sources:
    - work: openiti
      at: 0244IbnSikkit.KanzLughawi
      for:
        - author
    - work: shamela
      at: "8533"
      for:
        - author
  review:
    status: model-labelled

- id: al-addad-li-ibn-al-sikkit
  name:
    ar: الأضداد لابن السكيت
    en: al-Addad li-Ibn al-Sikkit
    translit: al-Aḍdād li-Ibn al-Sikkīt
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/536
      for:
        - name
        - author
    - work: idah
      at: 1/94
      for:
        - name
        - author
    - work: zirikli
      at: ابن السكيت
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-al-mamdud-li-ibn-al-sikkit
  name:
    ar: المقصور والممدود لابن السكيت
    en: al-Maqsur wa-l-Mamdud li-Ibn al-Sikkit
    translit: al-Maqṣūr wa-al-mamdūd li-Ibn al-Sikkīt
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/537
      for:
        - author
    - work: idah
      at: 2/335
      for:
        - name
        - author
    - work: kahhala
      at: 13/243
      for:
        - name
        - author
    - work: tdv
      at: ibnus-sikkit
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-shir-al-saghir-li-ibn-al-sikkit
  name:
    ar: معاني الشعر الصغير لابن السكيت
    en: Ma'ani al-Shi'r al-Saghir li-Ibn al-Sikkit
    translit: Maʻānī al-shiʻr al-ṣaghīr li-Ibn al-Sikkīt
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/537
      for:
        - name
        - author
    - work: idah
      at: 2/507
      for:
        - name
        - author
    - work: kahhala
      at: 13/243
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajnas-li-ibn-al-sikkit
  name:
    ar: الأجناس لابن السكيت
    en: al-Ajnas li-Ibn al-Sikkit
    translit: al-Ajnās li-Ibn al-Sikkīt
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1385
      for:
        - name
        - author
    - work: hadiyya
      at: 2/536
      for:
        - name
        - author
    - work: idah
      at: 2/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhakkar-wa-al-muannath-li-ibn-al-sikkit
  name:
    ar: المذكر والمؤنث لابن السكيت
    en: al-Mudhakkar wa-l-Mu'annath li-Ibn al-Sikkit
    translit: al-Mudhakkar wa-al-muʼannath li-Ibn al-Sikkīt
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/537
      for:
        - name
        - author
    - work: idah
      at: 2/330
      for:
        - name
        - author
    - work: kahhala
      at: 13/243
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sariqat-al-shuara-wa-ma-ittafaqu-alayhi
  name:
    ar: سرقات الشعراء وما اتفقوا عليه
    en: Sariqat al-Shu'ara wa-Ma Ittafaqu alayhi
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/536
      for:
        - name
        - author
    - work: idah
      at: 2/13
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muthanna-wa-l-mabni-wa-l-mukanna
  name:
    ar: المثنى والمبني والمكنى
    en: al-Muthanna wa-l-Mabni wa-l-Mukanna
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/537
      for:
        - name
        - author
    - work: idah
      at: 2/328
      for:
        - name
        - author
  review:
    status: model-labelled
