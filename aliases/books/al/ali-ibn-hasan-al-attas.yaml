- id: al-atiyya-al-haniyya-wa-l-wasiyya-al-mardiyya-wa-l-jadhwa-al-mudiyya
  name:
    ar: العطية الهنية والوصية المرضية والجذوة المضية
    en: al-Atiyya al-Haniyya wa-l-Wasiyya al-Mardiyya wa-l-Jadhwa al-Mudiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/63
      for:
        - name
        - author
    - work: hadiyya
      at: 1/767
      for:
        - name
        - author
    - work: idah
      at: 2/103
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riyad-al-muniqa-fi-al-alfaz-al-mutafarriqa
  name:
    ar: الرياض المونقة في الألفاظ المتفرقة
    en: al-Riyad al-Muniqa fi al-Alfaz al-Mutafarriqa
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/63
      for:
        - name
        - author
  review:
    status: model-labelled
