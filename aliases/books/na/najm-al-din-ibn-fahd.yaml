- id: ithaf-al-wara-bi-akhbar-umm-al-qura
  name:
    ar: إتحاف الورى بأخبار أم القرى
    en: Ithaf al-Wara bi-Akhbar Umm al-Qura
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 1670
  sources:
    - work: kashf
      at: 1/7
      for:
        - name
        - author
    - work: idah
      at: 1/21
      for:
        - name
        - author
    - work: hadiyya
      at: 1/794
      for:
        - name
        - author
    - work: kahhala
      at: 7/318
      for:
        - author
  review:
    status: model-labelled

- id: badhl-al-jahd-fi-man-summiya-bi-fahd-aw-ibn-fahd
  name:
    ar: بذل الجهد فيمن سمي بفهد أو ابن فهد
    en: Badhl al-Jahd Fi-man Summiya bi-Fahd aw Ibn Fahd
    translit: Badhl al-jahd fī-man summiya bi-Fahd aw Ibn Fahd
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/794
      for:
        - name
        - author
    - work: idah
      at: 1/174
      for:
        - author
      says:
        name: بذل الجهد فيمن سمى بفهد ابن الفهد
    - work: kahhala
      at: 7/318
      for:
        - author
      says:
        name: بذل الجهد فيمن سمي بفهد وابن فهد
    - work: tdv
      at: ibn-fehd-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabyin-bi-tarajim-al-tabariyyin
  name:
    ar: التبيين بتراجم الطبريين
    en: al-Tabyin bi-Tarajim al-Tabariyyin
    translit: al-Tabyīn bi-tarājim al-Ṭabarīyīn
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/794
      for:
        - name
        - author
    - work: idah
      at: 1/224
      for:
        - name
        - author
    - work: tdv
      at: ibn-fehd-necmeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mashariq-al-munira
  name:
    ar: المشارق المنيرة في ذكر بني ظهيرة
    en: al-Mashariq al-Munira fi Dhikr Bani Zahira
    translit: al-Mashāriq al-munīrah fī dhikr Banī Ẓahīrah
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/794
      for:
        - author
    - work: idah
      at: 2/485
      for:
        - name
        - author
    - work: kahhala
      at: 7/318
      for:
        - name
        - author
  review:
    status: model-labelled
