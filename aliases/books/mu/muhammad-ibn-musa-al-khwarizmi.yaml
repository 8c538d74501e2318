- id: al-jabr-wa-al-muqabala
  name:
    ar: الجبر والمقابلة
    en: al-Jabr wa-l-Muqabala
    translit: al-Jabr wa-al-muqābalah
  genres:
    - exact-sciences
  prominence: 4
  aliases:
    full-title:
      - المختصر في حساب الجبر والمقابلة
    english-title:
      - The Algebra of Mohammed ben Musa
    english-gloss:
      - The Compendious Book on Calculation by Completion and Balancing
      - The Book of Restoration and Balancing
      - Liber Algebrae et Almucabola
  translations:
    - language: fr
      title: Le Commencement de l'algèbre
  editions:
    - editor: Frederic Rosen
      publisher: Oriental Translation Fund
      place: London
      year: 1831 CE
      volumes: 1
    - editor: علي مصطفى مشرفة ومحمد مرسي أحمد
      place: القاهرة
      volumes: 1
  sources:
    - work: hadiyya
      at: 2/9
      for:
        - name
        - author
  review:
    status: model-labelled

- id: surat-al-ard-al-khwarizmi
  name:
    ar: صورة الأرض
    en: Surat al-Ard
  genres:
    - geography
  prominence: 2
  review:
    status: model-labelled

- id: zij-al-sindhind
  name:
    ar: زيج السند هند
    en: Zij al-Sindhind
    translit: Zīj al-Sindhind
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    popular-name:
      - زيج الخوارزمي
  sources:
    - work: tdv
      at: harizmi-muhammed-b-musa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amal-bi-al-asturlab-li-muhammad-ibn-musa-al-khuwarizmi
  name:
    ar: العمل بالأسطرلاب لمحمد بن موسى الخوارزمي
    en: al-Amal bi-l-Asturlab li-Muhammad ibn Musa al-Khuwarizmi
    translit: al-ʻAmal bi-al-asṭurlāb li-Muḥammad ibn Mūsá al-Khuwārizmī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/9
      for:
        - name
        - author
    - work: kahhala
      at: 12/63
      for:
        - name
        - author
  review:
    status: model-labelled
