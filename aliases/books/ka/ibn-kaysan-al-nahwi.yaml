- id: ma-ikhtalafa-fihi-al-basriyyun-wa-al-kufiyyun
  name:
    ar: ما اختلف فيه البصريون والكوفيون
    en: Ma Ikhtalafa Fihi al-Basriyyun wa-l-Kufiyyun
    translit: Mā ikhtalafa fīhi al-Baṣrīyūn wa-al-Kūfīyūn
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1455
      for:
        - author
      says:
        name: كتاب ما اختلف البصريون والكوفيون فيه
    - work: hadiyya
      at: 2/23
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghalat-adab-al-katib
  name:
    ar: غلط أدب الكاتب
    en: Ghalat Adab al-Katib
    translit: Ghalaṭ Adab al-kātib
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/23
      for:
        - name
        - author
    - work: kahhala
      at: 8/213
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-ibn-kaysan-al-nahwi
  name:
    ar: غريب الحديث لابن كيسان النحوي
    en: Gharib al-Hadith li-Ibn Kaysan al-Nahwi
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/311
      for:
        - name
        - author
    - work: hadiyya
      at: 2/23
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-l-mamdud-ibn-kaysan-al-nahwi
  name:
    ar: المقصور والممدود لابن كيسان النحوي
    en: al-Maqsur wa-l-Mamdud li-Ibn Kaysan al-Nahwi
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 8/311
      for:
        - name
        - author
    - work: hadiyya
      at: 2/23
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talqib-al-qawafi
  name:
    ar: تلقيب القوافي
    en: Talqib al-Qawafi
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/23
      for:
        - name
        - author
    - work: kashf
      at: 1/480
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muwaffaqi-fi-al-nahw
  name:
    ar: الموفقي في النحو
    en: al-Muwaffaqi fi al-Nahw
  genres:
    - grammar
  prominence: 1
  ids:
    openiti: 0299IbnKaysan.Muwaffaqi
  sources:
    - work: openiti
      at: 0299IbnKaysan.Muwaffaqi
      for:
        - name
        - author
  review:
    status: model-labelled
