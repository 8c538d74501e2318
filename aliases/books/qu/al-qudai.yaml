- id: musnad-al-shihab
  name:
    ar: مسند الشهاب
    en: Musnad al-Shihab
    translit: Musnad al-Shihāb
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - مسند القضاعي
  editions:
    - shamela: 13163
      editor: حمدي عبد المجيد السلفي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1407/1986
      volumes: 2
  ids:
    openiti: 0454Qudaci.MusnadShihab
  sources:
    - work: kashf
      at: 2/1684
      for:
        - author
  review:
    status: model-labelled

- id: shihab-al-akhbar
  name:
    ar: شهاب الأخبار
    en: Shihab al-Akhbar
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    english-title:
      - Light in the Heavens
  sources:
    - work: kashf
      at: 2/1067
      for:
        - name
        - author
    - work: kahhala
      at: 10/42
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dustur-maalim-al-hikam
  name:
    ar: دستور معالم الحكم
    en: Dustur Ma'alim al-Hikam
  genres:
    - literature
    - piety
  prominence: 2
  aliases:
    english-title:
      - A Treasury of Virtues
  sources:
    - work: zirikli
      at: القضاعي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-inba-bi-anba-al-anbiya-wa-tawarikh-al-khulafa
  name:
    ar: الإنباء بأنباء الأنبياء وتواريخ الخلفاء
    en: al-Inba bi-Anba al-Anbiya wa-Tawarikh al-Khulafa
    translit: al-Inbāʼ bi-anbāʼ al-anbiyāʼ wa-tawārīkh al-khulafāʼ
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - عيون المعارف وفنون أخبار الخلائف
  sources:
    - work: kahhala
      at: 10/42
      for:
        - name
        - author
    - work: zirikli
      at: القضاعي
      for:
        - name
        - author
    - work: tdv
      at: kudai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtar-fi-dhikr-al-khitat-wa-al-athar
  name:
    ar: المختار في ذكر الخطط والآثار
    en: al-Mukhtar fi Dhikr al-Khitat wa-l-Athar
    translit: al-Mukhtār fī dhikr al-khiṭaṭ wa-al-āthār
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1622
      for:
        - name
        - author
    - work: kahhala
      at: 10/42
      for:
        - name
        - author
    - work: tdv
      at: kudai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daqaiq-al-akhbar-wa-hadaiq-al-itibar
  name:
    ar: دقائق الأخبار وحدائق الاعتبار
    en: Daqa'iq al-Akhbar wa-Hada'iq al-I'tibar
    translit: Daqāʼiq al-akhbār wa-ḥadāʼiq al-iʻtibār
  genres:
    - piety
  prominence: 2
  sources:
    - work: zirikli
      at: القضاعي
      for:
        - name
        - author
    - work: tdv
      at: kudai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-waizin-wa-dhukhr-al-abidin
  name:
    ar: درة الواعظين وذخر العابدين
    en: Durrat al-Wa'izin wa-Dhukhr al-Abidin
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/42
      for:
        - name
        - author
    - work: kashf
      at: 1/745
      for:
        - name
        - author
    - work: idah
      at: 1/462
      for:
        - name
        - author
  review:
    status: model-labelled
