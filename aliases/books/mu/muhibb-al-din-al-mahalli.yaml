- id: al-najma-al-zahira-wa-al-nuzha-al-fakhira
  name:
    ar: النجمة الزاهرة والنزهة الفاخرة في نظام السلطنة وسلوك طريق الآخرة
    en: al-Najma al-Zahira wa-l-Nuzha al-Fakhira fi Nizam al-Saltana wa-Suluk Tariq al-Akhira
    translit: al-Najmah al-zāhirah wa-al-nuzhah al-fākhirah fī niẓām al-salṭanah wa-sulūk ṭarīq al-ākhirah
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/199
      for:
        - name
        - author
    - work: idah
      at: 2/628
      for:
        - name
        - author
    - work: kahhala
      at: 10/304
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-barq-al-lami
  name:
    ar: البرق اللامع في ضبط ألفاظ جمع الجوامع
    en: al-Barq al-Lami fi Dabt Alfaz Jam al-Jawami
    translit: al-Barq al-lāmiʻ fī ḍabṭ alfāẓ Jamʻ al-jawāmiʻ
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/199
      for:
        - name
        - author
    - work: idah
      at: 1/176
      for:
        - name
        - author
    - work: kahhala
      at: 10/304
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-ayn-al-rawi-fi-karamat-salih-al-damrawi
  name:
    ar: قرة عين الراوي في كرامات صالح الدمراوي
    en: Qurrat Ayn al-Rawi fi Karamat Salih al-Damrawi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/304
      for:
        - name
        - author
    - work: hadiyya
      at: 2/199
      for:
        - author
      says:
        name: قرة عين الراوي في كرامات محمد بن صالح الدمراوي
    - work: idah
      at: 2/223
      for:
        - author
      says:
        name: قرة عين الراوى في كرامات محمد بن صالح الدمراوى
  review:
    status: model-labelled
