- id: sharh-al-ziyara-al-jamia
  name:
    ar: شرح الزيارة الجامعة الكبيرة
    en: Sharh al-Ziyara al-Jami'a
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/185
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayat-al-nafs
  name:
    ar: حياة النفس
    en: Hayat al-Nafs
    translit: Ḥayāt al-nafs
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/185
      for:
        - name
        - author
    - work: idah
      at: 1/425
      for:
        - name
        - author
    - work: kahhala
      at: 1/228
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasail-al-himam-al-ulya-fi-jawab-masail-al-ruya
  name:
    ar: وسائل الهمم العليا في جواب مسائل الرؤيا
    en: Wasa'il al-Himam al-Ulya fi Jawab Masa'il al-Ru'ya
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/185
      for:
        - name
        - author
    - work: idah
      at: 2/705
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isma-wa-l-raja
  name:
    ar: العصمة والرجعة
    en: al-Isma wa-l-Raj'a
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/185
      for:
        - author
      says:
        name: بيان العصمة والرجعة
    - work: idah
      at: 1/205
      for:
        - author
      says:
        name: بيان العصمة والرجعة
  review:
    status: model-labelled
