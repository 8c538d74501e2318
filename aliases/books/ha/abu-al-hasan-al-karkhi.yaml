- id: usul-al-karkhi
  name:
    ar: أصول الكرخي
    en: Usul al-Karkhi
    translit: Uṣūl al-Karkhī
  genres:
    - legal-maxims
  prominence: 3
  ids:
    openiti: 0340AbuHasanKarkhi.Usul
  review:
    status: model-labelled

- id: mukhtasar-al-karkhi
  name:
    ar: مختصر الكرخي
    en: Mukhtasar al-Karkhi
  genres:
    - hanafi-fiqh
  prominence: 2
  note: "Shamela has no separate copy, but has a commentary on it: Sharh Mukhtasar al-Karkhi."
  sources:
    - work: kahhala
      at: 6/239
      for:
        - author
  review:
    status: model-labelled

- id: masala-fi-al-ashriba-wa-tahlil-nabidh-al-tamr
  name:
    ar: مسألة في الأشربة وتحليل نبيذ التمر
    en: Mas'ala fi al-Ashriba wa-Tahlil Nabidh al-Tamr
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/239
      for:
        - name
        - author
  review:
    status: model-labelled
