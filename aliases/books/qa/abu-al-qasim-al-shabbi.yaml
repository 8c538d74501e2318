- id: aghani-al-hayat
  name:
    ar: أغاني الحياة
    en: Aghani al-Hayat
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: mudhakkirat-li-al-shabbi
  name:
    ar: مذكرات للشابي
    en: Mudhakkirat li-l-Shabbi
    translit: Mudhakkirāt lil-Shābbī
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1353AbuQasimShabi.Mudhakkirat
  sources:
    - work: openiti
      at: 1353AbuQasimShabi.Mudhakkirat
      for:
        - name
        - author
  review:
    status: model-labelled
