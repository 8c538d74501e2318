- id: lubab-al-albab
  name:
    ar: لباب الألباب
    en: Lubab al-Albab
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: fihrist
      at: work_6870
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-al-hikayat
  name:
    ar: جوامع الحكايات
    en: Jawami al-Hikayat
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - Collection of Stories and Illustrious Tales
  review:
    status: model-labelled
