- id: al-rawda-al-bahiyya
  name:
    ar: الروضة البهية في شرح اللمعة الدمشقية
    en: al-Rawda al-Bahiyya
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
  review:
    status: model-labelled
