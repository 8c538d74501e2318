- id: al-luma-al-dimashqiyya
  name:
    ar: اللمعة الدمشقية
    en: al-Lum'a al-Dimashqiyya
    translit: al-Lumʻah al-Dimashqīyah
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    english-gloss:
      - The Damascene Glitter
      - The Damascene Gleam
  ids:
    openiti: 0786ShahidAwwal.LumcaDimashqiyya
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-li-al-shahid-al-awwal
  name:
    ar: البيان
    en: al-Bayan
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
    - work: kahhala
      at: 12/47
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alfiyya-fi-fiqh-al-salat
  name:
    ar: الألفية في فقه الصلاة
    en: al-Alfiyya fi Fiqh al-Salat
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durus-al-shariyya
  name:
    ar: الدروس الشرعية
    en: al-Durus al-Shar'iyya
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
    - work: kahhala
      at: 12/47
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikra-al-shia
  name:
    ar: ذكرى الشيعة
    en: Dhikra al-Shi'a
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/296
      for:
        - author
  review:
    status: model-labelled

- id: al-qawaid-wa-al-fawaid
  name:
    ar: القواعد والفوائد
    en: al-Qawa'id wa-l-Fawa'id
  genres:
    - jafari-fiqh
    - legal-maxims
  prominence: 2
  sources:
    - work: kahhala
      at: 12/47
      for:
        - author
  review:
    status: model-labelled

- id: ghayat-al-murad
  name:
    ar: غاية المراد في شرح نكت الإرشاد
    en: Ghayat al-Murad
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - irshad-al-adhhan
  sources:
    - work: hadiyya
      at: 2/171
      for:
        - name
        - author
    - work: kahhala
      at: 12/47
      for:
        - name
        - author
  review:
    status: model-labelled
