- id: qurrat-al-ayn-li-marifat-bani-dasayn
  name:
    ar: قرة العين لمعرفة بني دعسين
    en: Qurrat al-Ayn li-Ma'rifat Bani Da'sayn
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 6/183
      for:
        - name
        - author
    - work: hadiyya
      at: 1/628
      for:
        - name
        - author
    - work: kashf
      at: 2/1324
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhat-al-malik-al-wahhab-bi-sharh-mulhat-al-irab
  name:
    ar: منحة الملك الوهاب بشرح ملحة الإعراب
    en: Minhat al-Malik al-Wahhab bi-Sharh Mulhat al-I'rab
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - mulhat-al-irab
  sources:
    - work: kahhala
      at: 6/183
      for:
        - name
        - author
    - work: hadiyya
      at: 1/628
      for:
        - name
        - author
    - work: idah
      at: 2/579
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-suluk-al-mutahalli-biha-jid-al-suluk
  name:
    ar: جواهر السلوك المتحلي بها جيد السلوك إلى ملك الملوك
    en: Jawahir al-Suluk al-Mutahalli biha Jid al-Suluk ila Malik al-Muluk
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/183
      for:
        - author
    - work: hadiyya
      at: 1/628
      for:
        - author
      says:
        name: جواهر الملوك المتحلى بها جيد السلوك إلى ملك الملوك
  review:
    status: model-labelled
