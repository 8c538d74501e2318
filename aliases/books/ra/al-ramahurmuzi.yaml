- id: al-muhaddith-al-fasil
  name:
    ar: المحدث الفاصل بين الراوي والواعي
    en: al-Muhaddith al-Fasil
    translit: al-Muḥaddith al-fāṣil bayna al-rāwī wa-al-wāʻī
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - المحدث الفاصل
  editions:
    - shamela: 13059
      editor: محمد عجاج الخطيب
      publisher: دار الفكر
      place: بيروت
      year: 1404
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 52
      editor: محمد محب الدين أبو زيد
      publisher: دار الذخائر
      year: 2016 CE
  ids:
    openiti: 0360Ramhurmuzi.MuhaddithFasil
  sources:
    - work: kashf
      at: 2/1612
      for:
        - name
        - author
    - work: idah
      at: 2/442
      for:
        - name
        - author
    - work: hadiyya
      at: 1/270
      for:
        - name
        - author
    - work: zirikli
      at: ابن خلاد
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amthal-al-hadith-al-ramahurmuzi
  name:
    ar: أمثال الحديث
    en: Amthal al-Hadith
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13083
      editor: أحمد عبد الفتاح تمام
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1409
  ids:
    openiti: 0360Ramhurmuzi.AmthalHadith
  sources:
    - work: hadiyya
      at: 1/270
      for:
        - author
  review:
    status: model-labelled

- id: rabi-al-mutayyam
  name:
    ar: ربيع المتيم في أخبار العشاق
    en: Rabi al-Mutayyam fi Akhbar al-Ushshaq
    translit: Rabīʻ al-mutayyam fī akhbār al-ʻushshāq
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/270
      for:
        - name
        - author
    - work: idah
      at: 1/548
      for:
        - name
        - author
    - work: kahhala
      at: 3/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-falak-fi-mukhtar-al-akhbar-wa-al-ashar
  name:
    ar: الفلك في مختار الأخبار والأشعار
    en: al-Falak fi Mukhtar al-Akhbar wa-l-Ash'ar
    translit: al-Falak fī mukhtār al-akhbār wa-al-ashʻār
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
    - work: kahhala
      at: 3/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nawadir-wa-l-shawarid
  name:
    ar: النوادر والشوارد
    en: al-Nawadir wa-l-Shawarid
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/270
      for:
        - name
        - author
    - work: idah
      at: 2/347
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-natiq
  name:
    ar: أدب الناطق
    en: Adab al-Natiq
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/270
      for:
        - name
        - author
    - work: idah
      at: 1/51
      for:
        - name
        - author
  review:
    status: model-labelled
