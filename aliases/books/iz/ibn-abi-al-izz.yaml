- id: sharh-al-tahawiyya-ibn-abi-al-izz
  name:
    ar: شرح العقيدة الطحاوية
    en: Sharh al-Aqida al-Tahawiyya
    translit: Sharḥ al-ʻAqīdah al-Ṭaḥāwīyah
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - شرح الطحاوية
    english-title:
      - Commentary on the Creed of at-Tahawi
    english-gloss:
      - Explanation of the Tahawi Creed
  editions:
    - shamela: 8352
      editor: عبد الله بن المحسن التركي وشعيب الأرنؤوط
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1411/1990
      volumes: 2
      canonical: true
      reason: The Risala edition, which is the one usually cited.
    - shamela: 10549
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1408/1988
    - shamela: 10777
      editor: أحمد شاكر
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1418
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  ids:
    openiti: 0792SadrDinIbnAbiCizzAdhraci.SharhCaqidaTahawiyya
  sources:
    - work: kahhala
      at: 7/214
      for:
        - author
  review:
    status: model-labelled

- id: al-ittiba-ibn-abi-al-izz
  name:
    ar: الاتباع
    en: al-Ittiba
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 6248
      editor: محمد عطا الله حنيف وعاصم بن عبد الله القريوتي
      publisher: عالم الكتب
      year: 1405
  ids:
    openiti: 0792SadrDinIbnAbiCizzAdhraci.Ittibac
  sources:
    - work: shamela
      at: "6248"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbih-ala-mushkilat-al-hidaya
  name:
    ar: التنبيه على مشكلات الهداية
    en: al-Tanbih ala Mushkilat al-Hidaya
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 18259
      publisher: مكتبة الرشد
      year: 1424/2003
      volumes: 5
  relations:
    study-of:
      - al-hidaya-al-marghinani
  ids:
    openiti: 0792SadrDinIbnAbiCizzAdhraci.Tanbih
  sources:
    - work: hadiyya
      at: 1/726
      for:
        - name
        - author
    - work: kahhala
      at: 7/156
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي العز
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-ibn-abi-al-izz
  name:
    ar: تفسير ابن أبي العز
    en: Tafsir Ibn Abi al-Izz
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1426
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      volumes: 2
  ids:
    openiti: 0792SadrDinIbnAbiCizzAdhraci.Tafsir
  sources:
    - work: openiti
      at: 0792SadrDinIbnAbiCizzAdhraci.Tafsir
      for:
        - author
    - work: shamela
      at: "1426"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nur-al-lami
  name:
    ar: النور اللامع فيما يعمل به في الجامع
    en: al-Nur al-Lami fima Yu'malu Bihi fi al-Jami
    translit: al-Nūr al-lāmiʻ fīmā yuʻmalu bihi fī al-Jāmiʻ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1983
      for:
        - name
        - author
    - work: hadiyya
      at: 1/726
      for:
        - name
        - author
    - work: kahhala
      at: 7/156
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebul-iz
      for:
        - name
        - author
  review:
    status: model-labelled
