- id: al-muhammadiyya-yaziji-ughli-muhammad
  name:
    ar: المحمدية
    en: al-Muhammadiyya
  language: ota
  genres:
    - poetry
    - sira
  prominence: 2
  review:
    status: model-labelled

- id: magharib-al-zaman
  name:
    ar: مغارب الزمان لغروب الأشياء في العين والعيان
    en: Magharib al-Zaman li-Ghurub al-Ashya fi al-Ayn wa-l-Iyan
    translit: Maghārib al-zamān li-ghurūb al-ashyāʼ fī al-ʻayn wa-al-ʻiyān
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/198
      for:
        - name
        - author
    - work: kahhala
      at: 10/85
      for:
        - name
        - author
    - work: tdv
      at: yazicioglu-mehmed-efendi
      for:
        - name
        - author
    - work: fihrist
      at: work_2056
      for:
        - name
        - author
  review:
    status: model-labelled
