- id: nataij-al-fikr-al-murib-an-tafadul-al-thamar
  name:
    ar: نتائج الفكر المعرب عن تفاضل الثمر
    en: Nata'ij al-Fikr al-Mu'rib an Tafadul al-Thamar
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/417
      for:
        - name
        - author
    - work: idah
      at: 2/621
      for:
        - name
        - author
  review:
    status: model-labelled
