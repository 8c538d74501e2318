- id: zad-al-mujtahidin-fi-sharh-bulghat-al-muhaddithin
  name:
    ar: زاد المجتهدين في شرح بلغة المحدثين
    en: Zad al-Mujtahidin fi Sharh Bulghat al-Muhaddithin
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/252
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-fikriyya
  name:
    ar: الدرر الفكرية في أجوبة المسائل الشبرية
    en: al-Durar al-Fikriyya fi Ajwibat al-Masa'il al-Shubbariyya
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/252
      for:
        - name
        - author
  review:
    status: model-labelled
