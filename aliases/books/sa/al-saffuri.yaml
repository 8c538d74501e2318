- id: nuzhat-al-majalis
  name:
    ar: نزهة المجالس ومنتخب النفائس
    en: Nuzhat al-Majalis
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - نزهة المجالس
  editions:
    - shamela: 28168
      publisher: المطبعة الكاستلية
      year: 1283
      volumes: 2
  ids:
    openiti: 0894CabdRahmanSaffuri.NuzhatMajalis
  sources:
    - work: kashf
      at: 2/1947
      for:
        - author
    - work: hadiyya
      at: 1/533
      for:
        - name
        - author
    - work: kahhala
      at: 5/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salah-al-arwah-wa-al-tariq
  name:
    ar: صلاح الأرواح والطريق إلى دار الفلاح
    en: Salah al-Arwah wa-l-Tariq ila dar al-Falah
    translit: Ṣalāḥ al-arwāḥ wa-al-ṭarīq ilá dār al-falāḥ
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/533
      for:
        - name
        - author
    - work: idah
      at: 2/70
      for:
        - name
        - author
    - work: kahhala
      at: 5/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahasin-al-mujtamia-fi-al-khulafa-al-arbaa
  name:
    ar: المحاسن المجتمعة في الخلفاء الأربعة
    en: al-Mahasin al-Mujtami'a fi al-Khulafa al-Arba'a
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/144
      for:
        - name
        - author
    - work: hadiyya
      at: 1/533
      for:
        - name
        - author
  review:
    status: model-labelled
