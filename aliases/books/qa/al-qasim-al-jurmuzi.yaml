- id: nuzhat-al-fatin-fi-man-malaka-al-yaman
  name:
    ar: نزهة الفطن في من ملك اليمن
    en: Nuzhat al-Fatin fi Man Malaka al-Yaman
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 8/97
      for:
        - name
        - author
    - work: hadiyya
      at: 1/834
      for:
        - author
    - work: idah
      at: 2/640
      for:
        - author
  review:
    status: model-labelled

- id: safwat-al-asir-fi-adab-al-muasir
  name:
    ar: صفوة العاصر في أدب المعاصر
    en: Safwat al-Asir fi Adab al-Mu'asir
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/97
      for:
        - name
        - author
    - work: hadiyya
      at: 1/834
      for:
        - name
        - author
  review:
    status: model-labelled
