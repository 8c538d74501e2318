- id: al-mukhtasar-fi-akhbar-al-bashar
  name:
    ar: المختصر في أخبار البشر
    en: al-Mukhtasar fi Akhbar al-Bashar
    translit: al-Mukhtaṣar fī akhbār al-bashar
  genres:
    - history
  prominence: 3
  aliases:
    popular-name:
      - تاريخ أبي الفداء
    english-gloss:
      - Concise History of Humanity
      - An Abridgment of the History of the Human Race
      - Annales Muslemici
  editions:
    - shamela: 12715
      publisher: المطبعة الحسينية المصرية
      volumes: 4
  ids:
    openiti: 0732AbuFida.MukhtasarFiAkhbar
  sources:
    - work: kashf
      at: 2/1629
      for:
        - name
        - author
    - work: hadiyya
      at: 1/214
      for:
        - name
        - author
    - work: kahhala
      at: 2/282
      for:
        - name
        - author
    - work: zirikli
      at: أبو الفداء
      for:
        - name
        - author
    - work: fihrist
      at: work_10618
      for:
        - author
  review:
    status: model-labelled

- id: taqwim-al-buldan
  name:
    ar: تقويم البلدان
    en: Taqwim al-Buldan
    translit: Taqwīm al-buldān
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - A Sketch of the Countries
      - Survey of the Countries
  translations:
    - language: fr
      title: Géographie d'Aboulféda
  ids:
    openiti: 0732AbuFida.TaqwimBuldan
  sources:
    - work: hadiyya
      at: 1/214
      for:
        - name
        - author
    - work: kahhala
      at: 2/282
      for:
        - name
        - author
    - work: zirikli
      at: أبو الفداء
      for:
        - name
        - author
    - work: fihrist
      at: work_20329
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kunnash-fi-fannay-al-nahw-wa-al-sarf
  name:
    ar: الكناش في فني النحو والصرف
    en: al-Kunnash fi Fannay al-Nahw wa-l-Sarf
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 17687
      editor: رياض بن حسن الخوام
      publisher: المكتبة العصرية
      place: بيروت
      year: 2000 CE
      volumes: 2
  ids:
    openiti: 0732AbuFida.KunnashFiNahwWaSarf
  sources:
    - work: hadiyya
      at: 1/214
      for:
        - author
    - work: kahhala
      at: 2/282
      for:
        - author
  review:
    status: model-labelled

- id: al-yawaqit-wa-al-darab-fi-tarikh-halab
  name:
    ar: اليواقيت والضرب في تاريخ حلب
    en: al-Yawaqit wa-l-Darab fi Tarikh Halab
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 465
  ids:
    openiti: 0732AbuFida.Yawaqit
  sources:
    - work: shamela
      at: "465"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibr-al-masbuk-fi-tawarikh-al-muluk
  name:
    ar: التبر المسبوك في تواريخ الملوك
    en: al-Tibr al-Masbuk fi Tawarikh al-Muluk
    translit: al-Tibr al-masbūk fī tawārīkh al-mulūk
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0732AbuFida.TibrMasbuk
  sources:
    - work: openiti
      at: 0732AbuFida.TibrMasbuk
      for:
        - name
        - author
  review:
    status: model-labelled
