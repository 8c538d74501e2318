- id: futuh-al-buldan
  name:
    ar: فتوح البلدان
    en: Futuh al-Buldan
    translit: Futūḥ al-buldān
  genres:
    - history
  prominence: 4
  aliases:
    english-title:
      - The Origins of the Islamic State
      - History of the Arab Invasions
    english-gloss:
      - The Conquests of the Lands
      - The Conquest of the Countries
      - Liber Expugnationis Regionum
  editions:
    - shamela: 12221
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1988 CE
    - editor: M. J. de Goeje
      publisher: Brill
      place: Leiden
      year: 1866 CE
      volumes: 1
  ids:
    openiti: 0279Baladhuri.FutuhBuldan
  sources:
    - work: zirikli
      at: البلاذري
      for:
        - name
        - author
    - work: openiti
      at: 0279Baladhuri.FutuhBuldan
      for:
        - author
    - work: shamela
      at: "12221"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ansab-al-ashraf
  name:
    ar: أنساب الأشراف
    en: Ansab al-Ashraf
    translit: Ansāb al-ashrāf
  genres:
    - history
    - genealogy
  prominence: 3
  aliases:
    full-title:
      - جمل من أنساب الأشراف
    english-gloss:
      - Genealogies of the Nobles
      - Lineages of the Nobles
      - Genealogies of the Notables
  editions:
    - shamela: 9773
      editor: سهيل زكار ورياض زركلي
      publisher: دار الفكر
      place: بيروت
      year: 1417/1996
      volumes: 13
      canonical: true
      reason: The complete text; the other row is the first volume only.
    - shamela: 1379
      editor: محمد حميد الله
      year: 1959 CE
  ids:
    openiti: 0279Baladhuri.AnsabAshraf
  sources:
    - work: kashf
      at: 1/179
      for:
        - name
        - author
    - work: hadiyya
      at: 1/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-buldan-al-saghir-al-baladhuri
  name:
    ar: كتاب البلدان الصغير للبلاذري
    en: Kitab al-Buldan al-Saghir li-l-Baladhuri
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 2/201
      for:
        - name
        - author
    - work: hadiyya
      at: 1/51
      for:
        - name
        - author
    - work: tdv
      at: belazuri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-buldan-al-kabir-al-baladhuri
  name:
    ar: كتاب البلدان الكبير للبلاذري
    en: Kitab al-Buldan al-Kabir li-l-Baladhuri
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 2/201
      for:
        - name
        - author
    - work: hadiyya
      at: 1/51
      for:
        - name
        - author
  review:
    status: model-labelled
