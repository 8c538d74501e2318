- id: al-sirajiyya
  name:
    ar: السراجية في الفرائض
    en: al-Sirajiyya
    translit: al-Sirājīyah fī al-farāʼiḍ
  genres:
    - inheritance
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - السراجية
    popular-name:
      - الفرائض السراجية
      - السراجي في الميراث
      - السراجي
    english-title:
      - Al Sirajiyyah, or the Mohammedan Law of Inheritance
  sources:
    - work: hadiyya
      at: 2/106
      for:
        - author
    - work: kahhala
      at: 11/233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tajnis-fi-al-hisab
  name:
    ar: التجنيس في الحساب
    en: al-Tajnis fi al-Hisab
    translit: al-Tajnīs fī al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/353
      for:
        - name
        - author
    - work: hadiyya
      at: 2/106
      for:
        - name
        - author
    - work: kahhala
      at: 11/233
      for:
        - name
        - author
    - work: tdv
      at: secavendi-muhammed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhair-nithar-fi-akhbar-al-sayyid-al-mukhtar
  name:
    ar: ذخائر نثار في أخبار السيد المختار
    en: Dhakha'ir Nithar fi Akhbar al-Sayyid al-Mukhtar
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 11/233
      for:
        - name
        - author
    - work: hadiyya
      at: 2/106
      for:
        - name
        - author
  review:
    status: model-labelled
