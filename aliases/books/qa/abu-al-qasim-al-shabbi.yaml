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

- id: al-khayal-al-shiri-inda-al-arab
  name:
    ar: الخيال الشعري عند العرب
    en: al-Khayal al-Shi'ri inda al-Arab
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 8/121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-al-shabbi
  name:
    ar: رسائل الشابي
    en: Rasa'il al-Shabbi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/121
      for:
        - name
        - author
  review:
    status: model-labelled
