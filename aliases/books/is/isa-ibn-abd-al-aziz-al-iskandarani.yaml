- id: hujjat-al-muqtadi-wa-mahajjat-al-mubtadi
  name:
    ar: حجة المقتدي ومحجة المبتدي
    en: Hujjat al-Muqtadi wa-Mahajjat al-Mubtadi
    translit: Ḥujjat al-muqtadī wa-maḥajjat al-mubtadī
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/808
      for:
        - name
        - author
    - work: idah
      at: 1/393
      for:
        - name
        - author
    - work: tdv
      at: iskenderani-isa-b-abdulaziz
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-akbar-wa-al-bahr-al-azkhar
  name:
    ar: الجامع الأكبر والبحر الأزخر
    en: al-Jami al-Akbar wa-l-Bahr al-Azkhar
    translit: al-Jāmiʻ al-akbar wa-al-baḥr al-azkhar
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 1/537
      for:
        - name
        - author
    - work: hadiyya
      at: 1/808
      for:
        - name
        - author
    - work: kahhala
      at: 8/26
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-umniyya-fi-ilm-al-arabiyya
  name:
    ar: غاية الأمنية في علم العربية
    en: Ghayat al-Umniyya fi Ilm al-Arabiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 8/26
      for:
        - name
        - author
    - work: hadiyya
      at: 1/808
      for:
        - name
        - author
    - work: idah
      at: 2/138
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manzila-al-ulya-fi-tabir-al-ruya
  name:
    ar: المنزلة العليا في تعبير الرؤيا
    en: al-Manzila al-Ulya fi Ta'bir al-Ru'ya
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/26
      for:
        - name
        - author
    - work: hadiyya
      at: 1/808
      for:
        - name
        - author
    - work: idah
      at: 2/580
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ifadat-fi-al-ijazat
  name:
    ar: الإفادات في الإجازات
    en: al-Ifadat fi al-Ijazat
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/808
      for:
        - name
        - author
    - work: idah
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahrir-fi-idhhab-ma-fi-al-raat-min-al-takrir
  name:
    ar: التحرير في إذهاب ما في الراءات من التكرير
    en: al-Tahrir fi Idhhab Ma fi al-Ra'at min al-Takrir
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/808
      for:
        - name
        - author
    - work: idah
      at: 1/232
      for:
        - author
  review:
    status: model-labelled

- id: al-tadhkira-al-mukhtasara-fi-al-qiraat-al-ashara
  name:
    ar: التذكرة المختصرة في القراءات العشرة
    en: al-Tadhkira al-Mukhtasara fi al-Qira'at al-Ashara
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/808
      for:
        - name
        - author
    - work: idah
      at: 1/276
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thurayya-al-mudiyya-min-kalam-khayr-al-bariyya
  name:
    ar: الثريا المضية من كلام خير البرية
    en: al-Thurayya al-Mudiyya min Kalam Khayr al-Bariyya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/808
      for:
        - author
      says:
        name: الثريا المضية من كلام سيد البرية
    - work: idah
      at: 1/345
      for:
        - name
        - author
  review:
    status: model-labelled
