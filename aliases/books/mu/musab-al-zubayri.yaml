- id: nasab-quraysh
  name:
    ar: نسب قريش
    en: Nasab Quraysh
    translit: Nasab Quraysh
  genres:
    - genealogy
  prominence: 3
  aliases:
    english-gloss:
      - The Genealogy of Quraysh
  editions:
    - shamela: 2922
      editor: إ. ليفي بروفنسال
      publisher: دار المعارف
      place: القاهرة
  ids:
    openiti: 0236AbuCabdAllahZubayri.NasabQuraysh
  sources:
    - work: hadiyya
      at: 2/462
      for:
        - name
        - author
    - work: kahhala
      at: 12/291
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "123"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasab-al-kabir-musab-al-zubayri
  name:
    ar: النسب الكبير لمصعب الزبيري
    en: al-Nasab al-Kabir li-Mus'ab al-Zubayri
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 12/291
      for:
        - name
        - author
    - work: hadiyya
      at: 2/462
      for:
        - name
        - author
  review:
    status: model-labelled
