- id: zad-al-musafir-wa-ghurrat-muhayya-al-adab-al-safir
  name:
    ar: زاد المسافر وغرة محيا الأدب السافر
    en: Zad al-Musafir wa-Ghurrat Muhayya al-Adab al-Safir
    translit: Zād al-musāfir wa-ghurrat muḥayyā al-adab al-sāfir
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/946
      for:
        - name
        - author
    - work: hadiyya
      at: 1/427
      for:
        - name
        - author
    - work: kahhala
      at: 5/19
      for:
        - name
        - author
    - work: tdv
      at: safvan-b-idris
      for:
        - name
        - author
  review:
    status: model-labelled
