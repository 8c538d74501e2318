- id: tabsirat-al-mutadhakkir-wa-tadhkirat-al-mutabassir
  name:
    ar: تبصرة المتذكر وتذكرة المتبصر
    en: Tabsirat al-Mutadhakkir wa-Tadhkirat al-Mutabassir
    translit: Tabṣirat al-mutadhakkir wa-tadhkirat al-mutabaṣṣir
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/98
      for:
        - name
        - author
    - work: idah
      at: 1/222
      for:
        - name
        - author
    - work: kahhala
      at: 2/209
      for:
        - name
        - author
    - work: tdv
      at: kevasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matali-fi-al-mabadi-wa-al-maqati
  name:
    ar: المطالع في المبادي والمقاطع
    en: al-Matali fi al-Mabadi wa-l-Maqati
    translit: al-Maṭāliʻ fī al-mabādī wa-al-maqāṭiʻ
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/98
      for:
        - name
        - author
    - work: idah
      at: 2/498
      for:
        - name
        - author
    - work: kahhala
      at: 2/209
      for:
        - name
        - author
  review:
    status: model-labelled
