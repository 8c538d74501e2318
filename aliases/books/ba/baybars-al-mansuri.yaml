- id: zubdat-al-fikra
  name:
    ar: زبدة الفكرة في تاريخ الهجرة
    en: Zubdat al-Fikra fi Tarikh al-Hijra
    translit: Zubdat al-fikrah fī tārīkh al-hijrah
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/952
      for:
        - name
        - author
    - work: hadiyya
      at: 1/233
      for:
        - name
        - author
    - work: kahhala
      at: 3/85
      for:
        - name
        - author
    - work: tdv
      at: baybars
      for:
        - name
        - author
    - work: fihrist
      at: work_4142
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-mulukiyya
  name:
    ar: التحفة الملوكية في الدولة التركية
    en: al-Tuhfa al-Mulukiyya fi al-Dawla al-Turkiyya
    translit: al-Tuḥfah al-mulūkīyah fī al-dawlah al-Turkīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 3/85
      for:
        - name
        - author
    - work: tdv
      at: baybars
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtar-al-akhbar-baybars-al-mansuri
  name:
    ar: مختار الأخبار لبيبرس المنصوري
    en: Mukhtar al-Akhbar li-Baybars al-Mansuri
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0725BaybarsMansuri.MukhtarAkhbar
  sources:
    - work: openiti
      at: 0725BaybarsMansuri.MukhtarAkhbar
      for:
        - name
        - author
  review:
    status: model-labelled
