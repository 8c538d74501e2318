- id: al-harj-wa-al-marj
  name:
    ar: الهرج والمرج في أخبار المستعين والمعتز
    en: al-Harj wa-l-Marj fi Akhbar al-Musta'in wa-l-Mu'tazz
    translit: al-Harj wa-al-marj fī akhbār al-Mustaʻīn wa-al-Muʻtazz
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/2043
      for:
        - name
        - author
    - work: hadiyya
      at: 2/34
      for:
        - name
        - author
    - work: kahhala
      at: 12/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-uqala-al-majanin-li-ibn-abi-al-azhar
  name:
    ar: أخبار عقلاء المجانين لابن أبي الأزهر
    en: Akhbar Uqala al-Majanin li-Ibn Abi al-Azhar
    translit: Akhbār ʻuqalāʼ al-majānīn li-Ibn Abī al-Azhar
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/27
      for:
        - name
        - author
    - work: hadiyya
      at: 2/34
      for:
        - name
        - author
    - work: kahhala
      at: 12/14
      for:
        - name
        - author
  review:
    status: model-labelled
