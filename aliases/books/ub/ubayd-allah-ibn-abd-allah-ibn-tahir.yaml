- id: al-ishara-fi-akhbar-al-shuara
  name:
    ar: الإشارة في أخبار الشعراء
    en: al-Ishara fi Akhbar al-Shu'ara
    translit: al-Ishārah fī akhbār al-shuʻarāʼ
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/98
      for:
        - name
        - author
    - work: hadiyya
      at: 1/645
      for:
        - name
        - author
    - work: kahhala
      at: 6/240
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-baraa-wa-al-fasaha
  name:
    ar: البراعة والفصاحة
    en: al-Bara'a wa-l-Fasaha
    translit: al-Barāʻah wa-al-faṣāḥah
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 2/1402
      for:
        - name
        - author
    - work: hadiyya
      at: 1/645
      for:
        - name
        - author
    - work: kahhala
      at: 6/240
      for:
        - name
        - author
  review:
    status: model-labelled
