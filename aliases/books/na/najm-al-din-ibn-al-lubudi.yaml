- id: tadqiq-al-mabahith-al-tibbiyya
  name:
    ar: تدقيق المباحث الطبية في تحقيق المسائل الخلافية
    en: Tadqiq al-Mabahith al-Tibbiyya fi Tahqiq al-Masa'il al-Khilafiyya
    translit: Tadqīq al-mabāḥith al-ṭibbīyah fī taḥqīq al-masāʼil al-khilāfīyah
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/382
      for:
        - name
        - author
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
    - work: kahhala
      at: 13/211
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-ghayat
  name:
    ar: غاية الغايات في المحتاج إليه من إقليدس والمتوسطات
    en: Ghayat al-Ghayat fi al-Muhtaj ilayh min Iqlidis wa-l-Mutawassitat
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
    - work: kashf
      at: 2/1192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-nazir-fi-al-mathal-al-sair
  name:
    ar: نزهة الناظر في المثل السائر
    en: Nuzhat al-Nazir fi al-Mathal al-Sa'ir
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
    - work: kashf
      at: 2/1948
      for:
        - name
        - author
  review:
    status: model-labelled
