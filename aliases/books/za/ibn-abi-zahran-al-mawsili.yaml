- id: al-tajrid-fi-al-tajwid-ibn-abi-zahran-al-mawsili
  name:
    ar: التجريد في التجويد لابن أبي زهران الموصلي
    en: al-Tajrid fi al-Tajwid li-Ibn Abi Zahran al-Mawsili
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 7/262
      for:
        - name
        - author
    - work: hadiyya
      at: 1/713
      for:
        - name
        - author
    - work: idah
      at: 1/228
      for:
        - name
        - author
  review:
    status: model-labelled
