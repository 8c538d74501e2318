- id: al-kafi-al-hakim-al-shahid
  name:
    ar: الكافي في فروع الحنفية
    en: al-Kafi fi Furu al-Hanafiyya
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - الكافي
    popular-name:
      - المختصر الكافي
  relations:
    abridgement-of:
      - al-asl
  note: "Shamela has no separate copy, but has a commentary on it: al-Sarakhsi's al-Mabsut."
  sources:
    - work: kashf
      at: 2/1378
      for:
        - name
        - author
    - work: kahhala
      at: 11/185
      for:
        - author
  review:
    status: model-labelled

- id: al-mustakhlas-min-al-jami
  name:
    ar: المستخلص من الجامع
    en: al-Mustakhlas min al-Jami
    translit: al-Mustakhlaṣ min al-Jāmiʻ
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1672
      for:
        - name
        - author
    - work: hadiyya
      at: 2/37
      for:
        - name
        - author
    - work: kahhala
      at: 11/185
      for:
        - author
      says:
        name: المستخلص
  review:
    status: model-labelled

- id: al-muntaqa-fi-furu-al-hanafiyya
  name:
    ar: المنتقى في فروع الحنفية
    en: al-Muntaqa fi Furu al-Hanafiyya
    translit: al-Muntaqá fī furūʻ al-Ḥanafīyah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1851
      for:
        - name
        - author
    - work: hadiyya
      at: 2/37
      for:
        - name
        - author
    - work: kahhala
      at: 11/185
      for:
        - author
  review:
    status: model-labelled
