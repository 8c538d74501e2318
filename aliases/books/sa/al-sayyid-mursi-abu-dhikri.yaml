- id: al-maqal-wa-tatawwuruhu-fi-al-adab-al-muasir
  name:
    ar: المقال وتطوره في الأدب المعاصر
    en: al-Maqal wa-Tatawwuruhu fi al-Adab al-Mu'asir
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10540
      publisher: دار المعارف
      year: 1981-1982 CE
      volumes: 1
  review:
    status: model-labelled
