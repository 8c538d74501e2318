- id: alam-al-din-li-al-hasan-al-daylami
  name:
    ar: أعلام الدين للحسن الديلمي
    en: A'lam al-Din li-l-Hasan al-Daylami
    translit: Aʻlām al-dīn lil-Ḥasan al-Daylamī
  genres:
    - piety
  prominence: 1
  sources:
    - work: openiti
      at: 0800IbnAbiHasanDaylami.AclamDin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghurar-al-akhbar-li-al-hasan-al-daylami
  name:
    ar: غرر الأخبار للحسن الديلمي
    en: Ghurar al-Akhbar li-l-Hasan al-Daylami
    translit: Ghurar al-akhbār lil-Ḥasan al-Daylamī
  genres:
    - biography
  prominence: 1
  sources:
    - work: openiti
      at: 0800IbnAbiHasanDaylami.GhurarAkhbar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-qulub
  name:
    ar: إرشاد القلوب
    en: Irshad al-Qulub
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0800IbnAbiHasanDaylami.IrshadQulub
  sources:
    - work: openiti
      at: 0800IbnAbiHasanDaylami.IrshadQulub
      for:
        - name
        - author
  review:
    status: model-labelled
