- id: uruq-al-dhahab
  name:
    ar: عروق الذهب من أشعار العرب
    en: Uruq al-Dhahab min Ash'ar al-Arab
    translit: ʻUrūq al-dhahab min ashʻār al-ʻArab
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kashf
      at: 2/1137
      for:
        - name
        - author
    - work: hadiyya
      at: 1/819
      for:
        - name
        - author
    - work: kahhala
      at: 8/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-fi-ilm-al-quran
  name:
    ar: البيان في علم القرآن
    en: al-Bayan fi Ilm al-Qur'an
    translit: al-Bayān fī ʻilm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/263
      for:
        - author
    - work: hadiyya
      at: 1/819
      for:
        - author
    - work: kahhala
      at: 8/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salwat-al-ghuraba
  name:
    ar: سلوة الغرباء
    en: Salwat al-Ghuraba
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/65
      for:
        - name
        - author
    - work: hadiyya
      at: 1/819
      for:
        - name
        - author
    - work: idah
      at: 2/25
      for:
        - name
        - author
  review:
    status: model-labelled
