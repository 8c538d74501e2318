- id: al-tabsira-fi-ilm-al-nujum
  name:
    ar: التبصرة في علم النجوم
    en: al-Tabsira fi Ilm al-Nujum
    translit: al-Tabṣirah fī ʻilm al-nujūm
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/338
      for:
        - name
        - author
    - work: hadiyya
      at: 1/788
      for:
        - name
        - author
    - work: kahhala
      at: 8/6
      for:
        - name
        - author
    - work: tdv
      at: el-melikul-esref-er-resuli
      for:
        - name
        - author
    - work: fihrist
      at: work_3436
      for:
        - name
        - author
  review:
    status: model-labelled

- id: turfat-al-ashab
  name:
    ar: طرفة الأصحاب في معرفة الأنساب
    en: Turfat al-Ashab fi Ma'rifat al-Ansab
    translit: Ṭurfat al-aṣḥāb fī maʻrifat al-ansāb
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/788
      for:
        - name
        - author
    - work: idah
      at: 2/84
      for:
        - name
        - author
    - work: kahhala
      at: 8/6
      for:
        - name
        - author
    - work: tdv
      at: el-melikul-esref-er-resuli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mughni-fi-al-baytara
  name:
    ar: المغني في البيطرة
    en: al-Mughni fi al-Baytara
  genres:
    - medicine
  prominence: 1
  sources:
    - work: fihrist
      at: work_10242
      for:
        - name
        - author
    - work: tdv
      at: el-melikul-esref-er-resuli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-adab-fi-al-tawarikh-wa-l-ansab
  name:
    ar: تحفة الآداب في التواريخ والأنساب
    en: Tuhfat al-Adab fi al-Tawarikh wa-l-Ansab
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 8/6
      for:
        - name
        - author
    - work: idah
      at: 1/236
      for:
        - name
        - author
  review:
    status: model-labelled
