- id: al-rawd-al-zahir
  name:
    ar: الروض الزاهر في سيرة الملك الظاهر
    en: al-Rawd al-Zahir
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/919
      for:
        - name
        - author
    - work: hadiyya
      at: 1/463
      for:
        - author
    - work: kahhala
      at: 6/74
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawda-al-bahiyya-al-zahira
  name:
    ar: الروضة البهية الزاهرة في خطط المعزية القاهرة
    en: al-Rawda al-Bahiyya al-Zahira fi Khitat al-Mu'izziyya al-Qahira
    translit: al-Rawḍah al-bahīyah al-zāhirah fī khiṭaṭ al-Muʻizzīyah al-Qāhirah
  genres:
    - history
    - geography
  prominence: 2
  ids:
    openiti: 0692IbnCabdZahir.RawdaBahiyya
  sources:
    - work: kashf
      at: 1/925
      for:
        - name
        - author
    - work: hadiyya
      at: 1/463
      for:
        - name
        - author
    - work: kahhala
      at: 6/74
      for:
        - name
        - author
    - work: tdv
      at: ibn-abduzzahir
      for:
        - name
        - author
    - work: openiti
      at: 0692IbnCabdZahir.RawdaBahiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashrif-al-ayyam-wa-al-usur
  name:
    ar: تشريف الأيام والعصور في سيرة الملك المنصور
    en: Tashrif al-Ayyam wa-l-Usur fi Sirat al-Malik al-Mansur
    translit: Tashrīf al-ayyām wa-al-ʻuṣūr fī sīrat al-Malik al-Manṣūr
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0692IbnCabdZahir.TashrifAyyam
  sources:
    - work: tdv
      at: ibn-abduzzahir
      for:
        - name
        - author
    - work: openiti
      at: 0692IbnCabdZahir.TashrifAyyam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-altaf-al-khafiyya
  name:
    ar: الألطاف الخفية من السيرة الشريفة السلطانية الملكية الأشرفية
    en: al-Altaf al-Khafiyya min al-Sira al-Sharifa al-Sultaniyya al-Malakiyya al-Ashrafiyya
    translit: al-Alṭāf al-khafīyah min al-sīrah al-sharīfah al-sulṭānīyah al-Malakīyah al-Ashrafīyah
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0692IbnCabdZahir.AltafKhafiyya
  sources:
    - work: kahhala
      at: 6/74
      for:
        - author
      says:
        name: الالطاف الخفية من السيرة الأشرفية السلطانية
    - work: tdv
      at: ibn-abduzzahir
      for:
        - name
        - author
    - work: openiti
      at: 0692IbnCabdZahir.AltafKhafiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-abd-al-zahir
  name:
    ar: ديوان ابن عبد الظاهر
    en: Diwan Ibn Abd al-Zahir
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0692IbnCabdZahir.Diwan
  sources:
    - work: openiti
      at: 0692IbnCabdZahir.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taharri-al-sawab-fi-tahdhib-al-kitab
  name:
    ar: تحري الصواب في تهذيب الكتاب
    en: Taharri al-Sawab fi Tahdhib al-Kitab
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 6/74
      for:
        - name
        - author
    - work: hadiyya
      at: 1/463
      for:
        - name
        - author
    - work: kashf
      at: 1/359
      for:
        - name
        - author
  review:
    status: model-labelled
