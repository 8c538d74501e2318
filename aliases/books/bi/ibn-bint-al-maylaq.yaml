- id: hadi-al-qulub
  name:
    ar: حادي القلوب إلى لقاء المحبوب
    en: Hadi al-Qulub ila Liqa al-Mahbub
    translit: Ḥādī al-qulūb ilá liqāʼ al-maḥbūb
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/623
      for:
        - name
        - author
    - work: hadiyya
      at: 2/176
      for:
        - name
        - author
    - work: idah
      at: 1/388
      for:
        - name
        - author
    - work: kahhala
      at: 10/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hal-al-suluk
  name:
    ar: حال السلوك
    en: Hal al-Suluk
    translit: Ḥāl al-sulūk
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/624
      for:
        - name
        - author
    - work: idah
      at: 1/390
      for:
        - name
        - author
    - work: kahhala
      at: 10/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawab-man-istafhama-an-ism-allah-al-azam
  name:
    ar: جواب من استفهم عن اسم الله الأعظم
    en: Jawab Man Istafhama an Ism Allah al-A'zam
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/131
      for:
        - name
        - author
    - work: kashf
      at: 1/609
      for:
        - author
  review:
    status: model-labelled

- id: al-wujuh-al-musfira-an-taysir-asbab-al-maghfira
  name:
    ar: الوجوه المسفرة عن تيسير أسباب المغفرة
    en: al-Wujuh al-Musfira an Taysir Asbab al-Maghfira
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 10/131
      for:
        - name
        - author
    - work: hadiyya
      at: 2/176
      for:
        - author
  review:
    status: model-labelled
