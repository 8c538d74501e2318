- id: nashr-tayy-al-tarif
  name:
    ar: نشر طي التعريف في فضل حملة العلم الشريف والرد على ماقتهم السخيف
    en: Nashr Tayy al-Ta'rif
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 6878
      publisher: دار المنهاج
      place: جدة
      year: 1417/1997
  ids:
    openiti: 0786IbnCabdRahmanJamalDinHubayshi.NashrTayy
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - author
  review:
    status: model-labelled

- id: umdat-al-talib-fi-al-itiqad-al-wajib
  name:
    ar: عمدة الطالب في الاعتقاد الواجب
    en: Umdat al-Talib fi al-I'tiqad al-Wajib
    translit: ʻUmdat al-ṭālib fī al-iʻtiqād al-wājib
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
    - work: idah
      at: 2/122
      for:
        - name
        - author
    - work: kahhala
      at: 10/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: farhat-al-qulub-wa-salwat-al-makrub
  name:
    ar: فرحة القلوب وسلوة المكروب
    en: Farhat al-Qulub wa-Salwat al-Makrub
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/147
      for:
        - name
        - author
    - work: hadiyya
      at: 2/171
      for:
        - author
    - work: idah
      at: 2/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-nurayn-fi-islah-al-darayn
  name:
    ar: كتاب النورين في إصلاح الدارين
    en: Kitab al-Nurayn fi Islah al-Darayn
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/147
      for:
        - name
        - author
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
    - work: idah
      at: 2/689
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-baraka-fi-fadl-al-say-wa-l-haraka
  name:
    ar: البركة في فضل السعي والحركة
    en: al-Baraka fi Fadl al-Sa'y wa-l-Haraka
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - author
      says:
        name: البركة في مدح السعي والحركة
    - work: kashf
      at: 1/240
      for:
        - author
      says:
        name: البركة في مدح السعي والحركة
  review:
    status: model-labelled
