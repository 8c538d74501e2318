- id: kitab-al-jim
  name:
    ar: كتاب الجيم
    en: Kitab al-Jim
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 7302
      editor: إبراهيم الأبياري
      publisher: الهيئة العامة لشؤون المطابع الأميرية
      place: القاهرة
      year: 1394/1974
      volumes: 3
  ids:
    openiti: 0206AbuCamrShaybani.Jim
  sources:
    - work: kashf
      at: 2/1410
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-muallaqat-al-tis
  name:
    ar: شرح المعلقات التسع
    en: Sharh al-Mu'allaqat al-Tis
  attribution: spurious
  attribution_note: It quotes authorities later than Abu Amr al-Shaybani.
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 21574
  relations:
    commentary-on:
      - al-muallaqat
  review:
    status: model-labelled
