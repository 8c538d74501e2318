- id: al-taajjub-min-fil-al-maful
  name:
    ar: التعجب من فعل المفعول بين المانعين والمجيزين
    en: al-Ta'ajjub min Fi'l al-Maf'ul
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 10301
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
  review:
    status: model-labelled
