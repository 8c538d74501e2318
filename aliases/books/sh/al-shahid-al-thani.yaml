- id: al-rawda-al-bahiyya
  name:
    ar: الروضة البهية في شرح اللمعة الدمشقية
    en: al-Rawda al-Bahiyya
    translit: al-Rawḍah al-bahīyah fī sharḥ al-Lumʻah al-Dimashqīyah
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    short-title:
      - الروضة البهية
    popular-name:
      - شرح اللمعة
  relations:
    commentary-on:
      - al-luma-al-dimashqiyya
  ids:
    openiti: 0965ShahidThani.RawdaBahiyya
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: kahhala
      at: 4/193
      for:
        - name
        - author
    - work: fihrist
      at: work_1778
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masalik-al-afham
  name:
    ar: مسالك الأفهام إلى تنقيح شرائع الإسلام
    en: Masalik al-Afham
  genres:
    - jafari-fiqh
  prominence: 2
  aliases:
    short-title:
      - مسالك الأفهام
  relations:
    commentary-on:
      - sharai-al-islam
  sources:
    - work: kahhala
      at: 4/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munyat-al-murid
  name:
    ar: منية المريد في أدب المفيد والمستفيد
    en: Munyat al-Murid
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - منية المريد
    english-title:
      - Desire of the Aspirant
  sources:
    - work: hadiyya
      at: 1/379
      for:
        - author
    - work: fihrist
      at: work_10463
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riaya-fi-ilm-al-diraya
  name:
    ar: الرعاية في علم الدراية
    en: al-Ri'aya fi Ilm al-Diraya
  genres:
    - hadith-sciences
  prominence: 2
  review:
    status: model-labelled

- id: musakkin-al-fuad
  name:
    ar: مسكن الفؤاد
    en: Musakkin al-Fu'ad
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 2/479
      for:
        - name
        - author
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqasid-al-aliyya
  name:
    ar: المقاصد العلية في شرح الرسالة الألفية
    en: al-Maqasid al-Aliyya
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-alfiyya-fi-fiqh-al-salat
  sources:
    - work: kahhala
      at: 4/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawd-al-jinan-fi-sharh-irshad-al-adhhan
  name:
    ar: روض الجنان في شرح إرشاد الأذهان
    en: Rawd al-Jinan fi Sharh Irshad al-Adhhan
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - irshad-al-adhhan
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: kahhala
      at: 4/193
      for:
        - name
        - author
  review:
    status: model-labelled
