- id: shifa-al-marad-fiman-tasamma-bi-awad
  name:
    ar: شفاء المرض فيمن تسمى بعوض
    en: Shifa al-Marad fiman Tasamma bi-Awad
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/15
      for:
        - name
        - author
    - work: hadiyya
      at: 1/804
      for:
        - name
        - author
    - work: kashf
      at: 2/1056
      for:
        - author
  review:
    status: model-labelled
