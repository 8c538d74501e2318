- id: al-sharh-al-kabir-al-dardir
  name:
    ar: الشرح الكبير على مختصر خليل
    en: al-Sharh al-Kabir ala Mukhtasar Khalil
    translit: al-Sharḥ al-kabīr ʻalá Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - الشرح الكبير
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 1201AhmadDardirAbuBarakat.SharhKabir
  note: "Shamela has no separate copy, but has a gloss on it: Hashiyat al-Dasuqi ala al-Sharh al-Kabir."
  sources:
    - work: openiti
      at: 1201AhmadDardirAbuBarakat.SharhKabir
      for:
        - author
  review:
    status: model-labelled

- id: aqrab-al-masalik
  name:
    ar: أقرب المسالك لمذهب الإمام مالك
    en: Aqrab al-Masalik
    translit: Aqrab al-masālik li-madhhab al-Imām Mālik
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - أقرب المسالك
  relations:
    abridgement-of:
      - mukhtasar-khalil
  note: Shamela has the text only with its commentary and al-Sawi's gloss.
  sources:
    - work: kahhala
      at: 2/67
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sharh-al-saghir-al-dardir
  name:
    ar: الشرح الصغير على أقرب المسالك
    en: al-Sharh al-Saghir
    translit: al-Sharḥ al-ṣaghīr ʻalá Aqrab al-masālik
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - الشرح الصغير
  relations:
    commentary-on:
      - aqrab-al-masalik
  note: "Shamela has no separate copy, but has a commentary on it: Bulghat al-Salik."
  review:
    status: model-labelled

- id: al-kharida-al-bahiyya
  name:
    ar: الخريدة البهية
    en: al-Kharida al-Bahiyya
    translit: al-Kharīdah al-bahīyah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الخريدة
  sources:
    - work: hadiyya
      at: 1/181
      for:
        - name
        - author
    - work: fihrist
      at: work_1372
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-ikhwan-fi-adab-ahl-al-irfan
  name:
    ar: تحفة الإخوان في آداب أهل العرفان
    en: Tuhfat al-Ikhwan fi Adab Ahl al-Irfan
    translit: Tuḥfat al-ikhwān fī ādāb ahl al-ʻirfān
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/181
      for:
        - name
        - author
    - work: kahhala
      at: 2/67
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawajjuh-al-asna
  name:
    ar: التوجه الأسنى بنظم الأسماء الحسنى
    en: al-Tawajjuh al-Asna bi-Nazm al-Asma al-Husna
    translit: al-Tawajjuh al-asná bi-naẓm al-asmāʼ al-ḥusná
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/181
      for:
        - author
      says:
        name: التوجه الأسنى بنظم أسماء لله الحسنى
    - work: idah
      at: 1/335
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-qadir-fi-ahadith-al-bashir-al-nadhir
  name:
    ar: فتح القدير في أحاديث البشير النذير
    en: Fath al-Qadir fi Ahadith al-Bashir al-Nadhir
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 2/67
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawrid-al-bariq
  name:
    ar: المورد البارق في الصلاة على أفضل الخلائق
    en: al-Mawrid al-Bariq fi al-Salat ala Afdal al-Khala'iq
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/181
      for:
        - name
        - author
  review:
    status: model-labelled
