- id: tafsir-al-safi
  name:
    ar: تفسير الصافي
    en: Tafsir al-Safi
    translit: Tafsīr al-Ṣāfī
  genres:
    - tafsir
  prominence: 3
  aliases:
    full-title:
      - الصافي في تفسير القرآن
  ids:
    openiti: 1091MuhammadMuhsinFaydKashani.TafsirSafi
  sources:
    - work: hadiyya
      at: 2/6
      for:
        - author
  review:
    status: model-labelled

- id: al-mahajja-al-bayda
  name:
    ar: المحجة البيضاء في تهذيب الإحياء
    en: al-Mahajja al-Bayda
    translit: al-Maḥajjah al-bayḍāʼ fī tahdhīb al-Iḥyāʼ
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - المحجة البيضاء
    english-gloss:
      - The White Path
  relations:
    abridgement-of:
      - ihya-ulum-al-din
  sources:
    - work: hadiyya
      at: 2/7
      for:
        - author
  review:
    status: model-labelled

- id: al-wafi-al-kashani
  name:
    ar: الوافي
    en: al-Wafi
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/7
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafatih-al-sharai
  name:
    ar: مفاتيح الشرائع
    en: Mafatih al-Shara'i
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/7
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayn-al-yaqin-li-al-fayd-al-kashani
  name:
    ar: عين اليقين للفيض الكاشاني
    en: Ayn al-Yaqin li-l-Fayd al-Kashani
    translit: ʻAyn al-yaqīn lil-Fayḍ al-Kāshānī
  genres:
    - philosophy
    - creed
  prominence: 2
  ids:
    openiti: 1091MuhammadMuhsinFaydKashani.CaynYaqin
  sources:
    - work: hadiyya
      at: 2/6
      for:
        - name
        - author
    - work: idah
      at: 2/132
      for:
        - name
        - author
    - work: tdv
      at: feyz-i-kasani
      for:
        - name
        - author
    - work: fihrist
      at: work_7516
      for:
        - name
        - author
    - work: openiti
      at: 1091MuhammadMuhsinFaydKashani.CaynYaqin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diya-al-qalb
  name:
    ar: ضياء القلب
    en: Diya al-Qalb
    translit: Ḍiyāʼ al-qalb
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/6
      for:
        - name
        - author
    - work: fihrist
      at: work_5233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalimat-al-maknuna
  name:
    ar: الكلمات المكنونة
    en: al-Kalimat al-Maknuna
    translit: al-Kalimāt al-maknūnah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/7
      for:
        - name
        - author
    - work: tdv
      at: feyz-i-kasani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalimat-al-tarifa
  name:
    ar: الكلمات الطريفة
    en: al-Kalimat al-Tarifa
    translit: al-Kalimāt al-ṭarīfah
  genres:
    - sects
  prominence: 2
  sources:
    - work: idah
      at: 2/378
      for:
        - name
        - author
    - work: kahhala
      at: 8/187
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-al-usul-al-fiqhiyya
  name:
    ar: نقد الأصول الفقهية
    en: Naqd al-Usul al-Fiqhiyya
    translit: Naqd al-uṣūl al-fiqhīyah
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/7
      for:
        - name
        - author
    - work: idah
      at: 2/674
      for:
        - name
        - author
    - work: kahhala
      at: 8/187
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abwab-al-jinan-li-al-fayd-al-kashani
  name:
    ar: أبواب الجنان للفيض الكاشاني
    en: Abwab al-Jinan li-l-Fayd al-Kashani
    translit: Abwāb al-jinān lil-Fayḍ al-Kāshānī
  language: fa
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/6
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/12
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-usul-al-asila
  name:
    ar: الأصول الأصيلة
    en: al-Usul al-Asila
    translit: al-Uṣūl al-aṣīlah
  genres:
    - usul-al-fiqh
  prominence: 2
  ids:
    openiti: 1091MuhammadMuhsinFaydKashani.UsulAsila
  sources:
    - work: openiti
      at: 1091MuhammadMuhsinFaydKashani.UsulAsila
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miyar-al-saat
  name:
    ar: معيار الساعات
    en: Mi'yar al-Sa'at
    translit: Miʻyār al-sāʻāt
  language: fa
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/7
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_3018
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: aina-yi-shahi
  name:
    ar: آئينه شاهي
    en: A'ina-yi Shahi
  language: fa
  genres:
    - piety
  prominence: 1
  sources:
    - work: fihrist
      at: work_3017
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
