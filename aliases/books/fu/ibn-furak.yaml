- id: mushkil-al-hadith-ibn-furak
  name:
    ar: مشكل الحديث وبيانه
    en: Mushkil al-Hadith wa-Bayanuhu
  genres:
    - creed
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 5899
      editor: موسى محمد علي
      publisher: عالم الكتب
      place: بيروت
      year: 1985 CE
  ids:
    openiti: 0406IbnFurakIsbahani.MushkilHadith
  sources:
    - work: openiti
      at: 0406IbnFurakIsbahani.MushkilHadith
      for:
        - author
    - work: shamela
      at: "5899"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujarrad-maqalat-al-ashari
  name:
    ar: مجرد مقالات الأشعري
    en: Mujarrad Maqalat al-Ash'ari
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: tafsir-ibn-furak
  name:
    ar: تفسير ابن فورك
    en: Tafsir Ibn Furak
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 10523
      editor: علال عبد القادر بندويش
      publisher: جامعة أم القرى
      volumes: 1
  ids:
    openiti: 0406IbnFurakIsbahani.Tafsir
  sources:
    - work: hadiyya
      at: 2/60
      for:
        - author
    - work: kahhala
      at: 9/208
      for:
        - author
    - work: zirikli
      at: ابن فورك
      for:
        - author
  review:
    status: model-labelled

- id: al-nizami-fi-usul-al-din
  name:
    ar: النظامي في أصول الدين
    en: al-Nizami fi Usul al-Din
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/208
      for:
        - name
        - author
    - work: hadiyya
      at: 2/60
      for:
        - name
        - author
    - work: tdv
      at: ibn-furek
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-mutakallimin-ibn-furak
  name:
    ar: طبقات المتكلمين لابن فورك
    en: Tabaqat al-Mutakallimin li-Ibn Furak
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/60
      for:
        - name
        - author
    - work: kashf
      at: 2/1106
      for:
        - name
        - author
  review:
    status: model-labelled
