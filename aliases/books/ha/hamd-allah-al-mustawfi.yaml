- id: tarikh-i-guzida
  name:
    ar: تاريخ كزيده
    en: Tarikh-i Guzida
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Select History
  sources:
    - work: hadiyya
      at: 1/110
      for:
        - author
    - work: fihrist
      at: work_124
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-qulub
  name:
    ar: نزهة القلوب
    en: Nuzhat al-Qulub
  language: fa
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/110
      for:
        - name
        - author
    - work: fihrist
      at: work_483
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zafarnamah-li-al-mustawfi
  name:
    ar: ظفرنامه للمستوفي
    en: Zafarnamah li-l-Mustawfi
    translit: Ẓafarnāmah lil-Mustawfī
  language: fa
  genres:
    - history
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1120
      for:
        - name
        - author
        - language
    - work: tdv
      at: hamdullah-el-mustevfi
      for:
        - name
        - author
    - work: fihrist
      at: work_968
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
