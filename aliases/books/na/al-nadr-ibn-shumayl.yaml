- id: gharib-al-hadith-li-al-nadr-ibn-shumayl
  name:
    ar: غريب الحديث للنضر بن شميل
    en: Gharib al-Hadith li-l-Nadr ibn Shumayl
    translit: Gharīb al-ḥadīth lil-Naḍr ibn Shumayl
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/494
      for:
        - name
        - author
    - work: kahhala
      at: 13/101
      for:
        - name
        - author
    - work: tdv
      at: nadr-b-sumeyl
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sifat-fi-al-lugha
  name:
    ar: الصفات في اللغة
    en: al-Sifat fi al-Lugha
    translit: al-Ṣifāt fī al-lughah
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kahhala
      at: 13/101
      for:
        - name
        - author
    - work: tdv
      at: nadr-b-sumeyl
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shams-wa-l-qamar-al-nadr-ibn-shumayl
  name:
    ar: الشمس والقمر للنضر بن شميل
    en: al-Shams wa-l-Qamar li-l-Nadr ibn Shumayl
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 13/101
      for:
        - name
        - author
    - work: hadiyya
      at: 2/495
      for:
        - name
        - author
    - work: kashf
      at: 2/1431
      for:
        - name
        - author
  review:
    status: model-labelled
