- id: tafsir-al-nasafi
  name:
    ar: مدارك التنزيل وحقائق التأويل
    en: Madarik al-Tanzil
    translit: Madārik al-tanzīl wa-ḥaqāʼiq al-taʼwīl
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - مدارك التنزيل
    popular-name:
      - تفسير النسفي
      - تفسير المدارك
    english-gloss:
      - The Perceptions of Revelation and the Truths of Interpretation
  translations:
    - language: ur
      title: تفسیر مدارک
    - language: tr
      title: Nesefî Tefsiri
  editions:
    - shamela: 1394
      editor: يوسف علي بديوي
      publisher: دار الكلم الطيب
      place: بيروت
      year: 1419/1998
      volumes: 3
  ids:
    openiti: 0710IbnAhmadHafizDinNasafi.Tafsir
  sources:
    - work: kashf
      at: 2/1640
      for:
        - name
        - author
    - work: hadiyya
      at: 1/464
      for:
        - name
        - author
    - work: kahhala
      at: 6/32
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kanz-al-daqaiq
  name:
    ar: كنز الدقائق
    en: Kanz al-Daqa'iq
    translit: Kanz al-daqāʼiq
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الكنز
    english-gloss:
      - The Treasure of Subtleties
  editions:
    - shamela: 14262
      publisher: دار البشائر الإسلامية
      year: 1432/2011
  ids:
    openiti: 0710IbnAhmadHafizDinNasafi.KanzDaqaiq
  sources:
    - work: kashf
      at: 2/1515
      for:
        - name
        - author
    - work: hadiyya
      at: 1/464
      for:
        - name
        - author
    - work: kahhala
      at: 6/32
      for:
        - name
        - author
    - work: fihrist
      at: work_20332
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manar-al-anwar
  name:
    ar: منار الأنوار في أصول الفقه
    en: Manar al-Anwar
    translit: Manār al-anwār fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - منار الأنوار
      - المنار
    popular-name:
      - المنار في أصول الفقه
  ids:
    openiti: 0710IbnAhmadHafizDinNasafi.ManarAnwar
  sources:
    - work: kashf
      at: 2/1823
      for:
        - author
    - work: hadiyya
      at: 1/464
      for:
        - name
        - author
    - work: kahhala
      at: 6/32
      for:
        - name
        - author
    - work: fihrist
      at: work_11283
      for:
        - author
  review:
    status: model-labelled

- id: umdat-al-aqaid
  name:
    ar: عمدة العقائد
    en: Umdat al-Aqa'id
    translit: ʻUmdat al-ʻaqāʼid
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wafi-li-al-nasafi
  name:
    ar: الوافي للنسفي
    en: al-Wafi li-l-Nasafi
    translit: al-Wāfī lil-Nasafī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1997
      for:
        - name
        - author
    - work: hadiyya
      at: 1/464
      for:
        - name
        - author
    - work: tdv
      at: nesefi-ebul-berekat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-fi-sharh-al-wafi
  name:
    ar: الكافي في شرح الوافي
    en: al-Kafi fi Sharh al-Wafi
    translit: al-Kāfī fī sharḥ al-Wāfī
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-wafi-li-al-nasafi
  sources:
    - work: hadiyya
      at: 1/464
      for:
        - name
        - author
    - work: kahhala
      at: 6/32
      for:
        - name
        - author
    - work: tdv
      at: nesefi-ebul-berekat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itimad-fi-al-itiqad
  name:
    ar: الاعتماد في الاعتقاد
    en: al-I'timad fi al-I'tiqad
    translit: al-Iʻtimād fī al-iʻtiqād
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - umdat-al-aqaid
  sources:
    - work: kashf
      at: 1/119
      for:
        - name
        - author
    - work: hadiyya
      at: 1/464
      for:
        - name
        - author
    - work: idah
      at: 1/98
      for:
        - name
        - author
    - work: kahhala
      at: 6/32
      for:
        - author
      says:
        name: الاعتماد
  review:
    status: model-labelled

- id: al-musaffa-li-al-nasafi
  name:
    ar: المصفى للنسفي
    en: al-Musaffa li-l-Nasafi
    translit: al-Muṣaffá lil-Nasafī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: nesefi-ebul-berekat
      for:
        - name
        - author
  review:
    status: model-labelled
