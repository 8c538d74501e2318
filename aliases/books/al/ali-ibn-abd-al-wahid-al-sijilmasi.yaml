- id: al-taqyid-al-jalil-ala-mukhtasar-khalil
  name:
    ar: التقييد الجليل على مختصر خليل
    en: al-Taqyid al-Jalil ala Mukhtasar Khalil
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - mukhtasar-khalil
  sources:
    - work: kahhala
      at: 7/143
      for:
        - name
        - author
    - work: hadiyya
      at: 1/756
      for:
        - author
      says:
        name: التقييد الجليل على مختصر الشيخ خليل في الفروع
  review:
    status: model-labelled

- id: al-durra-al-munifa-fi-al-sira-al-sharifa
  name:
    ar: الدرة المنيفة في السيرة الشريفة
    en: al-Durra al-Munifa fi al-Sira al-Sharifa
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - author
      says:
        name: الدرة المنيفة في السيرة السنية الشريفة
    - work: idah
      at: 1/461
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-jawahir-fi-nazm-al-nazair
  name:
    ar: عقد الجواهر في نظم النظائر
    en: Iqd al-Jawahir fi Nazm al-Naza'ir
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/756
      for:
        - name
        - author
    - work: idah
      at: 2/106
      for:
        - name
        - author
  review:
    status: model-labelled
