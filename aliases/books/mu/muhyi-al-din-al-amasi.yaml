- id: rawd-al-akhyar
  name:
    ar: روض الأخيار المنتخب من ربيع الأبرار
    en: Rawd al-Akhyar
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10512
      publisher: دار القلم العربي
      place: حلب
      year: 1423
      volumes: 1
  relations:
    selection-from:
      - rabi-al-abrar
  ids:
    openiti: 0940IbnQasimMuhyiDinAmasi.RawdAkhyar
  sources:
    - work: kashf
      at: 1/916
      for:
        - author
    - work: hadiyya
      at: 2/235
      for:
        - author
    - work: kahhala
      at: 12/191
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inba-al-istifa
  name:
    ar: إنباء الاصطفا في حق آباء المصطفى
    en: Inba al-Istifa fi Haqq Aba al-Mustafa
    translit: Inbāʼ al-iṣṭifā fī ḥaqq ābāʼ al-Muṣṭafá
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/235
      for:
        - author
    - work: kahhala
      at: 11/148
      for:
        - name
        - author
    - work: zirikli
      at: الأماسي
      for:
        - name
        - author
  review:
    status: model-labelled
