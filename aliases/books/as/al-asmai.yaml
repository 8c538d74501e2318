- id: al-asmaiyyat
  name:
    ar: الأصمعيات
    en: al-Asma'iyyat
    translit: al-Aṣmaʻīyāt
  genres:
    - poetry
  prominence: 3
  editions:
    - shamela: 6905
      publisher: دار المعارف
  ids:
    openiti: 0216IbnQuraybAsmaci.Asmaciyyat
  review:
    status: model-labelled

- id: fuhulat-al-shuara
  name:
    ar: فحولة الشعراء
    en: Fuhulat al-Shu'ara
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1597
      publisher: دار الكتاب الجديد
  ids:
    openiti: 0216IbnQuraybAsmaci.FuhulatShucara
  review:
    status: model-labelled

- id: al-ibil-al-asmai
  name:
    ar: الإبل
    en: al-Ibil
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 9208
      editor: حاتم صالح الضامن
      publisher: دار البشائر
  ids:
    openiti: 0216IbnQuraybAsmaci.Ibl
  review:
    status: model-labelled

- id: al-sha-al-asmai
  name:
    ar: الشاء
    en: al-Sha
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 8826
      editor: صبيح التميمي
      publisher: دار أسامة
  ids:
    openiti: 0216IbnQuraybAsmaci.Sha
  review:
    status: model-labelled

- id: khalq-al-insan
  name:
    ar: خلق الإنسان
    en: Khalq al-Insan
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 5405
  ids:
    openiti: 0216IbnQuraybAsmaci.KhalqInsan
  review:
    status: model-labelled
