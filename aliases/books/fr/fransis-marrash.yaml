- id: ghabat-al-haqq
  name:
    ar: غابة الحق
    en: Ghabat al-Haqq
    translit: Ghābat al-ḥaqq
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1290FransisMarrash.GhayatHaqq
  sources:
    - work: openiti
      at: 1290FransisMarrash.GhayatHaqq
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashhad-al-ahwal
  name:
    ar: مشهد الأحوال
    en: Mashhad al-Ahwal
    translit: Mashhad al-aḥwāl
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1290FransisMarrash.MashhadAhwal
  sources:
    - work: openiti
      at: 1290FransisMarrash.MashhadAhwal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rihlat-baris
  name:
    ar: رحلة باريس
    en: Rihlat Baris
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/62
      for:
        - name
        - author
    - work: idah
      at: 1/550
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-hasna
  name:
    ar: مرآة الحسناء
    en: Mir'at al-Hasna
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1290FransisMarrash.MiratHasna
  sources:
    - work: openiti
      at: 1290FransisMarrash.MiratHasna
      for:
        - name
        - author
  review:
    status: model-labelled
