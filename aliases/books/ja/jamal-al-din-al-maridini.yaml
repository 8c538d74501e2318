- id: al-durr-al-manthur-fi-al-amal-bi-rub-al-dustur
  name:
    ar: الدر المنثور في العمل بربع الدستور
    en: al-Durr al-Manthur fi al-Amal bi-Rub al-Dustur
    translit: al-Durr al-manthūr fī al-ʻamal bi-rubʻ al-dustūr
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: mardini-cemaleddin
      for:
        - name
        - author
    - work: fihrist
      at: work_3424
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-fi-marifat-al-amal
  name:
    ar: المقدمة في معرفة العمل بربع الشكازية
    en: al-Muqaddima fi Ma'rifat al-Amal bi-Rub al-Shakkaziyya
    translit: al-Muqaddimah fī maʻrifat al-ʻamal bi-rubʻ al-shakkāzīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: mardini-cemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled
