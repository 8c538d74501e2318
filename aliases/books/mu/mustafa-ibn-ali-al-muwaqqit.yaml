- id: farah-faza
  name:
    ar: فرح فزا
    en: Farah Faza
    translit: Faraḥ fazā
  language: ota
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: mustafa-b-ali-el-muvakkit
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayat-al-waqt
  name:
    ar: كفاية الوقت بمعرفة الدائر وفضله والسمت
    en: Kifayat al-Waqt bi-Ma'rifat al-Da'ir wa-Fadlihi wa-l-Samt
    translit: Kifāyat al-waqt bi-maʻrifat al-dāʼir wa-faḍlihi wa-al-samt
  language: ota
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: mustafa-b-ali-el-muvakkit
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-miqat-fi-ilm-al-awqat
  name:
    ar: تسهيل الميقات في علم الأوقات
    en: Tashil al-Miqat fi Ilm al-Awqat
  language: ota
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/283
      for:
        - name
        - author
    - work: hadiyya
      at: 2/435
      for:
        - name
        - author
    - work: kashf
      at: 1/407
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: taysir-al-kawakib-al-samawiyya
  name:
    ar: تيسير الكواكب السماوية لسعد الدولة السليمانية
    en: Taysir al-Kawakib al-Samawiyya li-Sa'd al-Dawla al-Sulaymaniyya
  language: ota
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/283
      for:
        - name
        - author
    - work: hadiyya
      at: 2/435
      for:
        - name
        - author
    - work: kashf
      at: 1/519
      for:
        - author
        - language
  review:
    status: model-labelled

- id: ilam-al-ibad-fi-akhbar-al-bilad
  name:
    ar: إعلام العباد في أخبار البلاد
    en: I'lam al-Ibad fi Akhbar al-Bilad
  language: ota
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/283
      for:
        - name
        - author
    - work: hadiyya
      at: 2/435
      for:
        - name
        - author
    - work: idah
      at: 1/103
      for:
        - name
        - author
  review:
    status: model-labelled
