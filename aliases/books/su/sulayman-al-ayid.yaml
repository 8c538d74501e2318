- id: al-taajjub-min-fil-al-maful
  name:
    ar: التعجب من فعل المفعول بين المانعين والمجيزين
    en: al-Ta'ajjub min Fi'l al-Maf'ul
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 10301
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1408
  review:
    status: model-labelled

- id: inayat-al-muslimin-bi-al-lugha-al-arabiyya-sulayman-al-ayid
  name:
    ar: عناية المسلمين باللغة العربية خدمة للقرآن الكريم
    en: Inayat al-Muslimin bi-l-Lugha al-Arabiyya
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11311
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
