- id: usul-masail-al-aqida-inda-al-salaf
  name:
    ar: أصول مسائل العقيدة عند السلف وعند المبتدعة
    en: Usul Masa'il al-Aqida inda al-Salaf
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7259
      year: 1420-1421
      volumes: 2
  review:
    status: model-labelled

- id: al-mabahith-al-aqadiyya-al-mutaalliqa-bi-al-kabair
  name:
    ar: المباحث العقدية المتعلقة بالكبائر ومرتكبها في الدنيا
    en: al-Mabahith al-Aqadiyya al-Muta'alliqa bi-l-Kaba'ir
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8905
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled

- id: dahd-dawa-al-mustashriqin
  name:
    ar: دحض دعوى المستشرقين أن القرآن من عند النبي
    en: Dahd Da'wa-l-Mustashriqin
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 11180
      publisher: مؤسسة غراس
  review:
    status: model-labelled

- id: dirasat-fi-al-adyan-al-yahudiyya-wa-al-nasraniyya
  name:
    ar: دراسات في الأديان اليهودية والنصرانية
    en: Dirasat fi al-Adyan al-Yahudiyya wa-l-Nasraniyya
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 11183
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1425/2004
  review:
    status: model-labelled

- id: daawa-al-nasara-fi-maji-al-masih
  name:
    ar: دعاوى النصارى في مجيء المسيح
    en: Da'awa al-Nasara fi Maji al-Masih
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11187
      publisher: جامعة أم القرى
  review:
    status: model-labelled

- id: qawl-al-falasifa-al-yunan-al-wathaniyyin
  name:
    ar: قول الفلاسفة اليونان الوثنيين في توحيد الربوبية
    en: Qawl al-Falasifa al-Yunan al-Wathaniyyin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 3982
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
  review:
    status: model-labelled
