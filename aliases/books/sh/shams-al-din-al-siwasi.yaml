- id: ibratnuma
  name:
    ar: عبرت نما
    en: Ibratnuma
    translit: ʻIbratnumā
  language: ota
  genres:
    - sufism
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: semseddin-sivasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gulshanabad
  name:
    ar: گلشن آباد
    en: Gulshanabad
    translit: Gulshanābād
  language: ota
  genres:
    - sufism
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: semseddin-sivasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-awamm-shams-al-din-al-siwasi
  name:
    ar: إرشاد العوام لشمس الدين السيواسي
    en: Irshad al-Awamm li-Shams al-Din al-Siwasi
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/114
      for:
        - name
        - author
    - work: hadiyya
      at: 1/150
      for:
        - name
        - author
    - work: kashf
      at: 1/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-akhlaq-wa-mirqat-al-ashwaq
  name:
    ar: مرآة الأخلاق ومرقاة الأشواق
    en: Mir'at al-Akhlaq wa-Mirqat al-Ashwaq
  language: ota
  genres:
    - piety
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/151
      for:
        - name
        - author
        - language
    - work: tdv
      at: semseddin-sivasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hiyad-min-sawb-al-ghamam-al-fayyad
  name:
    ar: الحياض من صوب الغمام الفياض
    en: al-Hiyad min Sawb al-Ghamam al-Fayyad
  language: ota
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/150
      for:
        - name
        - author
    - work: kashf
      at: 1/694
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: zubdat-al-asrar-sharh-mukhtasar-al-manar
  name:
    ar: زبدة الأسرار شرح مختصر المنار
    en: Zubdat al-Asrar Sharh Mukhtasar al-Manar
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - mukhtasar-al-manar-li-ibn-habib
  sources:
    - work: kahhala
      at: 2/114
      for:
        - name
        - author
    - work: hadiyya
      at: 1/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-al-khatir
  name:
    ar: نقد الخاطر
    en: Naqd al-Khatir
  language: ota
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/151
      for:
        - name
        - author
    - work: kashf
      at: 2/1973
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
