- id: iftiraat-injil-matta
  name:
    ar: افتراءات إنجيل متى
    en: Iftira'at Injil Matta
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 95583
  review:
    status: model-labelled

- id: taammulat-fi-al-anajil-wa-al-aqida
  name:
    ar: تأملات في الأناجيل والعقيدة
    en: Ta'ammulat fi al-Anajil wa-l-Aqida
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 38182
      year: 1994 CE
  review:
    status: model-labelled
