- id: muntaha-al-kamal
  name:
    ar: منتهى الكمال في معرفة الرجال
    en: Muntaha al-Kamal fi Ma'rifat al-Rijal
    translit: Muntahá al-kamāl fī maʻrifat al-rijāl
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1858
      for:
        - name
        - author
    - work: hadiyya
      at: 1/687
      for:
        - author
      says:
        name: منتهى الكمال في معرفة أسماء الرجال
    - work: kahhala
      at: 7/71
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marifat-alqab-al-muhaddithin
  name:
    ar: معرفة ألقاب المحدثين
    en: Ma'rifat Alqab al-Muhaddithin
    translit: Maʻrifat alqāb al-muḥaddithīn
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1739
      for:
        - name
        - author
    - work: hadiyya
      at: 1/687
      for:
        - name
        - author
  review:
    status: model-labelled
