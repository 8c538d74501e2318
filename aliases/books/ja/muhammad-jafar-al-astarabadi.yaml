- id: al-barahin-al-qatia
  name:
    ar: البراهين القاطعة في شرح تجريد العقائد الساطعة
    en: al-Barahin al-Qati'a fi Sharh Tajrid al-Aqa'id al-Sati'a
    translit: al-Barāhīn al-qāṭiʻah fī sharḥ Tajrīd al-ʻaqāʼid al-sāṭiʻah
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - tajrid-al-itiqad
  ids:
    openiti: 1263JacfarSharicatMadarAstarabadi.BarahinQatica
  sources:
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 1/175
      for:
        - name
        - author
    - work: kahhala
      at: 3/134
      for:
        - name
        - author
    - work: openiti
      at: 1263JacfarSharicatMadarAstarabadi.BarahinQatica
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawalid-al-ahkam
  name:
    ar: مواليد الأحكام
    en: Mawalid al-Ahkam
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/134
      for:
        - name
        - author
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 2/600
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madain-al-ulum
  name:
    ar: مدائن العلوم
    en: Mada'in al-Ulum
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 2/454
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mishkat-al-wara-fi-sharh-alfiyyat-al-shahid
  name:
    ar: مشكاة الورى في شرح ألفية الشهيد
    en: Mishkat al-Wara fi Sharh Alfiyyat al-Shahid
  genres:
    - jafari-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-alfiyya-fi-fiqh-al-salat
  sources:
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 2/489
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mazahir-al-asrar-fi-bayan-wujuh-al-ijaz
  name:
    ar: مظاهر الأسرار في بيان وجوه الإعجاز
    en: Mazahir al-Asrar fi Bayan Wujuh al-I'jaz
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/257
      for:
        - name
        - author
    - work: idah
      at: 2/502
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maladh-al-awtad-fi-taqrirat-al-sayyid-al-ustad
  name:
    ar: ملاذ الأوتاد في تقريرات السيد الأستاد
    en: Maladh al-Awtad fi Taqrirat al-Sayyid al-Ustad
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/257
      for:
        - author
    - work: idah
      at: 2/550
      for:
        - name
        - author
  review:
    status: model-labelled
