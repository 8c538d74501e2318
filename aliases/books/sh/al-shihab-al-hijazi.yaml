- id: al-kunnas-al-jawari
  name:
    ar: الكنس الجواري في الحسان من الجواري
    en: al-Kunnas al-Jawari
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 9708
  ids:
    openiti: 0875IbnMuhammadShihabDinHijazi.KansJawari
  sources:
    - work: kashf
      at: 2/1520
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jannat-al-wildan
  name:
    ar: جنة الولدان في الحسان من الغلمان
    en: Jannat al-Wildan
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 9733
  ids:
    openiti: 0875IbnMuhammadShihabDinHijazi.JannatWildan
  sources:
    - work: openiti
      at: 0875IbnMuhammadShihabDinHijazi.JannatWildan
      for:
        - author
    - work: shamela
      at: "9733"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qalaid-al-nuhur
  name:
    ar: قلائد النحور من جواهر البحور
    en: Qala'id al-Nuhur min Jawahir al-Buhur
    translit: Qalāʼid al-nuḥūr min jawāhir al-buḥūr
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kashf
      at: 2/1355
      for:
        - name
        - author
    - work: hadiyya
      at: 1/133
      for:
        - author
      says:
        name: قلائد النحور في جواهر البحور
    - work: zirikli
      at: الشهاب الحجازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawd-al-adab
  name:
    ar: روض الآداب
    en: Rawd al-Adab
    translit: Rawḍ al-ādāb
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/916
      for:
        - name
        - author
    - work: hadiyya
      at: 1/133
      for:
        - name
        - author
    - work: zirikli
      at: الشهاب الحجازي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nayl-al-raid
  name:
    ar: نيل الرائد من النيل الزائد
    en: Nayl al-Ra'id min al-Nil al-Za'id
    translit: Nayl al-rāʼid min al-Nīl al-zāʼid
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/1924
      for:
        - author
    - work: hadiyya
      at: 1/133
      for:
        - name
        - author
    - work: zirikli
      at: الشهاب الحجازي
      for:
        - author
      says:
        name: نيل الرائد
  review:
    status: model-labelled

- id: al-durar-al-manzuma-min-al-nukat-al-mafhuma
  name:
    ar: الدرر المنظومة من النكت المفهومة
    en: al-Durar al-Manzuma min al-Nukat al-Mafhuma
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 2/129
      for:
        - name
        - author
    - work: hadiyya
      at: 1/133
      for:
        - name
        - author
    - work: kashf
      at: 1/750
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nadim-al-kaib-wa-habib-al-habib
  name:
    ar: نديم الكئيب وحبيب الحبيب
    en: Nadim al-Ka'ib wa-Habib al-Habib
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/133
      for:
        - name
        - author
    - work: kashf
      at: 2/1937
      for:
        - name
        - author
  review:
    status: model-labelled
