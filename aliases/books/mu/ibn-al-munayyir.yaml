- id: al-kafil-bi-al-wusul-ila-thamarat-al-usul
  name:
    ar: الكفيل بالوصول إلى ثمرات الأصول
    en: al-Kafil bi-l-Wusul ila Thamarat al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 30164
  review:
    status: model-labelled

- id: al-mutawari-ala-abwab-al-bukhari
  name:
    ar: المتواري على أبواب البخاري
    en: al-Mutawari ala Abwab al-Bukhari
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    full-title:
      - المتواري على تراجم أبواب البخاري
  editions:
    - shamela: 5772
      editor: صلاح الدين مقبول أحمد
      publisher: مكتبة المعلا
      place: الكويت
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0683IbnMunayyir.Mutawari
  sources:
    - work: hadiyya
      at: 1/714
      says:
        author: علي بن محمد ابن المنير
    - work: kahhala
      at: 7/234
      says:
        author: علي بن محمد ابن المنير
  review:
    status: model-labelled

- id: al-iqtifa-fi-fadail-al-mustafa
  name:
    ar: الاقتفاء في فضائل المصطفى
    en: al-Iqtifa fi Fada'il al-Mustafa
    translit: al-Iqtifāʼ fī faḍāʼil al-Muṣṭafá
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/136
      for:
        - name
        - author
    - work: hadiyya
      at: 1/99
      for:
        - name
        - author
    - work: kahhala
      at: 2/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahr-al-kabir
  name:
    ar: البحر الكبير في بحث التفسير
    en: al-Bahr al-Kabir fi Bahth al-Tafsir
    translit: al-Baḥr al-kabīr fī baḥth al-tafsīr
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/99
      for:
        - name
        - author
    - work: idah
      at: 1/166
      for:
        - name
        - author
    - work: kahhala
      at: 2/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisaf-fima-tadammanahu-al-kashshaf
  name:
    ar: الانتصاف فيما تضمنه الكشاف من الاعتزال
    en: al-Intisaf fima Tadammanahu al-Kashshaf min al-I'tizal
    translit: al-Intiṣāf fīmā taḍammanahu al-Kashshāf min al-iʻtizāl
  genres:
    - tafsir
  prominence: 2
  relations:
    gloss-on:
      - al-kashshaf
  sources:
    - work: tdv
      at: ibnul-muneyyir
      for:
        - name
        - author
  review:
    status: model-labelled
