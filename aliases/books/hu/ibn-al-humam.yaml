- id: fath-al-qadir-ibn-al-humam
  name:
    ar: فتح القدير
    en: Fath al-Qadir
    translit: Fatḥ al-qadīr
  genres:
    - hanafi-fiqh
  prominence: 4
  aliases:
    full-title:
      - فتح القدير للعاجز الفقير
    popular-name:
      - شرح فتح القدير
      - فتح القدير شرح الهداية
    english-gloss:
      - The Victory of the Almighty
  editions:
    - shamela: 21744
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1389/1970
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  ids:
    openiti: 0861IbnHumam.FathQadir
  sources:
    - work: hadiyya
      at: 2/201
      for:
        - name
        - author
    - work: kahhala
      at: 10/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahrir-ibn-al-humam
  name:
    ar: التحرير في أصول الفقه
    en: al-Tahrir fi Usul al-Fiqh
    translit: al-Taḥrīr fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - التحرير
  note: Shamela has no separate copy, but has commentaries on it, such as al-Taqrir wa al-Tahbir.
  sources:
    - work: kashf
      at: 1/358
      for:
        - name
        - author
    - work: kahhala
      at: 10/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-musayara
  name:
    ar: المسايرة في العقائد المنجية في الآخرة
    en: al-Musayara
    translit: al-Musāyarah fī al-ʻaqāʼid al-munjiyah fī al-ākhirah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - المسايرة
  sources:
    - work: kashf
      at: 2/1666
      for:
        - name
        - author
    - work: hadiyya
      at: 2/201
      for:
        - name
        - author
    - work: kahhala
      at: 10/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-faqir
  name:
    ar: زاد الفقير
    en: Zad al-Faqir
    translit: Zād al-faqīr
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/945
      for:
        - name
        - author
    - work: hadiyya
      at: 2/201
      for:
        - name
        - author
  review:
    status: model-labelled
