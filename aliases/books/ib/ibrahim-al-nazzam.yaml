- id: al-radd-ala-ashab-al-ithnayn-li-ibrahim-al-nazzam
  name:
    ar: الرد على أصحاب الاثنين لإبراهيم النظام
    en: al-Radd ala Ashab al-Ithnayn li-Ibrahim al-Nazzam
    translit: al-Radd ʻalá aṣḥāb al-ithnayn li-Ibrāhīm al-Naẓẓām
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: nazzam
      for:
        - name
        - author
  review:
    status: model-labelled
