- id: al-tahaluf-al-siyasi-fi-al-islam
  name:
    ar: التحالف السياسي في الإسلام
    en: al-Tahaluf al-Siyasi fi al-Islam
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 95662
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1402/1982
  review:
    status: model-labelled

- id: al-manhaj-al-haraki-li-al-sira-al-nabawiyya
  name:
    ar: المنهج الحركي للسيرة النبوية
    en: al-Manhaj al-Haraki li-l-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 14761
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1411/1990
      volumes: 3
  review:
    status: model-labelled

- id: fiqh-al-sira-al-nabawiyya-li-munir-al-ghadban
  name:
    ar: فقه السيرة النبوية
    en: Fiqh al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 14326
      publisher: جامعة أم القرى
      year: 1413/1992
  review:
    status: model-labelled
