- id: maani-al-quran-al-zajjaj
  name:
    ar: معاني القرآن وإعرابه
    en: Ma'ani al-Qur'an wa-I'rabuhu
    translit: Maʻānī al-Qurʼān wa-iʻrābuh
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - معاني القرآن
  editions:
    - shamela: 922
      editor: عبد الجليل عبده شلبي
      publisher: عالم الكتب
      place: بيروت
      year: 1408/1988
      volumes: 5
  ids:
    openiti: 0311IbnSariZajjaj.MacaniQuran
  sources:
    - work: kahhala
      at: 1/33
      for:
        - author
    - work: ibn-al-nadim
      at: "66"
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-asma-allah-al-zajjaj
  name:
    ar: تفسير أسماء الله الحسنى
    en: Tafsir Asma Allah al-Husna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6468
      editor: أحمد يوسف الدقاق
      publisher: دار الثقافة العربية
  ids:
    openiti: 0311IbnSariZajjaj.TafsirAsmaAllah
  sources:
    - work: openiti
      at: 0311IbnSariZajjaj.TafsirAsmaAllah
      for:
        - author
    - work: shamela
      at: "6468"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-yansarifu-wa-ma-la-yansarif
  name:
    ar: ما ينصرف وما لا ينصرف
    en: Ma Yansarifu wa-ma la Yansarif
    translit: Mā yanṣarifu wa-mā lā yanṣarif
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1455
      for:
        - name
        - author
    - work: hadiyya
      at: 1/5
      for:
        - name
        - author
    - work: tdv
      at: zeccac
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-insan-li-al-zajjaj
  name:
    ar: خلق الإنسان للزجاج
    en: Khalq al-Insan li-l-Zajjaj
    translit: Khalq al-insān lil-Zajjāj
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/5
      for:
        - name
        - author
    - work: tdv
      at: zeccac
      for:
        - name
        - author
  review:
    status: model-labelled
