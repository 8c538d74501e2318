- id: nazurat-al-haqq
  name:
    ar: ناظورة الحق
    en: Nazurat al-Haqq
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/616
      for:
        - name
        - author
    - work: hadiyya
      at: 1/419
      for:
        - name
        - author
    - work: kahhala
      at: 13/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-abna-al-dahr
  name:
    ar: إعلام أبناء الدهر بأحوال ما وراء النهر
    en: I'lam Abna al-Dahr bi-Ahwal Ma Wara'a al-Nahr
    translit: Iʻlām abnāʼ al-dahr bi-aḥwāl Mā Warāʼa al-Nahr
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/418
      for:
        - name
        - author
    - work: idah
      at: 1/100
      for:
        - name
        - author
    - work: kahhala
      at: 4/308
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hikma-al-baligha-al-janiyya
  name:
    ar: الحكمة البالغة الجنية في شرح العقائد الحنفية
    en: al-Hikma al-Baligha al-Janiyya fi Sharh al-Aqa'id al-Hanafiyya
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - al-aqaid-al-nasafiyya
  sources:
    - work: kahhala
      at: 4/308
      for:
        - name
        - author
    - work: hadiyya
      at: 1/418
      for:
        - author
    - work: idah
      at: 1/414
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-al-hikam-wa-dharai-al-niam
  name:
    ar: جوامع الحكم وذرائع النعم
    en: Jawami al-Hikam wa-Dhara'i al-Ni'am
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 4/308
      for:
        - name
        - author
    - work: hadiyya
      at: 1/418
      for:
        - name
        - author
    - work: idah
      at: 1/373
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqq-al-marifa-wa-husn-al-idrak
  name:
    ar: حق المعرفة وحسن الإدراك بما يلزم في وجوب الفطر والإمساك
    en: Haqq al-Ma'rifa wa-Husn al-Idrak bi-ma Yalzam fi Wujub al-Fitr wa-l-Imsak
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/418
      for:
        - author
    - work: kahhala
      at: 13/128
      for:
        - name
        - author
    - work: idah
      at: 1/410
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqq-al-bayan-wa-l-taswir
  name:
    ar: حق البيان والتصوير في مسألة حدوث عالم الأمر والتقدير
    en: Haqq al-Bayan wa-l-Taswir fi Mas'alat Huduth Alam al-Amr wa-l-Taqdir
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/418
      for:
        - name
        - author
    - work: idah
      at: 1/409
      for:
        - author
  review:
    status: model-labelled

- id: al-tariqa-al-muthla-wa-l-aqida-al-husna
  name:
    ar: الطريقة المثلى والعقيدة الحسنى
    en: al-Tariqa al-Muthla wa-l-Aqida al-Husna
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/418
      for:
        - author
    - work: idah
      at: 2/85
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghilalat-al-zaman-fi-tarikh-bulghar-wa-qazan
  name:
    ar: غلالة الزمان في تاريخ بلغار وقزان
    en: Ghilalat al-Zaman fi Tarikh Bulghar wa-Qazan
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/419
      for:
        - name
        - author
    - work: idah
      at: 2/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wafiyyat-al-aslaf-wa-tahiyyat-al-akhlaf
  name:
    ar: وفية الأسلاف وتحية الأخلاف
    en: Wafiyyat al-Aslaf wa-Tahiyyat al-Akhlaf
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/419
      for:
        - name
        - author
    - work: idah
      at: 2/714
      for:
        - name
        - author
  review:
    status: model-labelled
