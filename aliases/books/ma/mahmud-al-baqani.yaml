- id: takmilat-al-bahr-al-raiq-mahmud-al-baqani
  name:
    ar: تكملة البحر الرائق لمحمود الباقاني
    en: Takmilat al-Bahr al-Ra'iq li-Mahmud al-Baqani
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    continuation-of:
      - al-bahr-al-raiq
  sources:
    - work: kahhala
      at: 12/154
      for:
        - name
        - author
    - work: hadiyya
      at: 2/414
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majra-al-anhur-fi-sharh-multaqa-al-abhur
  name:
    ar: مجرى الأنهر في شرح ملتقى الأبحر
    en: Majra al-Anhur fi Sharh Multaqa al-Abhur
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - multaqa-al-abhur
  sources:
    - work: kahhala
      at: 12/154
      for:
        - name
        - author
    - work: hadiyya
      at: 2/414
      for:
        - author
      says:
        name: مجرى الأنهر على ملتقى الأبحر
  review:
    status: model-labelled

- id: takmilat-lisan-al-hukkam-mahmud-al-baqani
  name:
    ar: تكملة لسان الحكام لمحمود الباقاني
    en: Takmilat Lisan al-Hukkam li-Mahmud al-Baqani
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/154
      for:
        - name
        - author
    - work: hadiyya
      at: 2/414
      for:
        - name
        - author
  review:
    status: model-labelled
