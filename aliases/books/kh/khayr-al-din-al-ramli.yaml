- id: al-fatawa-al-khayriyya
  name:
    ar: الفتاوى الخيرية
    en: al-Fatawa al-Khayriyya
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  sources:
    - work: kahhala
      at: 4/132
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawaih-al-anwar-ala-minah-al-ghaffar
  name:
    ar: لوائح الأنوار على منح الغفار
    en: Lawa'ih al-Anwar ala Minah al-Ghaffar
    translit: Lawāʼiḥ al-anwār ʻalá Minaḥ al-Ghaffār
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/358
      for:
        - name
        - author
    - work: tdv
      at: remli-hayreddin-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muzhir-al-haqaiq-al-khafiyya-min-al-bahr-al-raiq
  name:
    ar: مظهر الحقائق الخفية من البحر الرائق
    en: Muzhir al-Haqa'iq al-Khafiyya min al-Bahr al-Ra'iq
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    gloss-on:
      - al-bahr-al-raiq
  sources:
    - work: kahhala
      at: 4/132
      for:
        - name
        - author
    - work: hadiyya
      at: 1/358
      for:
        - name
        - author
  review:
    status: model-labelled
