- id: al-kamalayn-ala-al-jamalayn
  name:
    ar: الكمالين على الجمالين
    en: al-Kamalayn ala al-Jamalayn
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/799
      for:
        - name
        - author
    - work: idah
      at: 2/382
      for:
        - name
        - author
  review:
    status: model-labelled
