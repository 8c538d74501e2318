- id: miftah-al-ulum
  name:
    ar: مفتاح العلوم
    en: Miftah al-Ulum
    translit: Miftāḥ al-ʻulūm
  genres:
    - rhetoric
    - grammar
  prominence: 3
  aliases:
    english-gloss:
      - The Key to the Sciences
  editions:
    - shamela: 26581
      editor: نعيم زرزور
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0626IbnMuhammadKhwarazmiSakkaki.MiftahCulum
  sources:
    - work: kashf
      at: 2/1762
      for:
        - name
        - author
    - work: kahhala
      at: 13/282
      for:
        - name
        - author
    - work: fihrist
      at: work_685
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mushaf-al-zuhara
  name:
    ar: مصحف الزهرة
    en: Mushaf al-Zuhara
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/282
      for:
        - name
        - author
    - work: tdv
      at: sekkaki-ebu-yakub
      for:
        - name
        - author
  review:
    status: model-labelled
