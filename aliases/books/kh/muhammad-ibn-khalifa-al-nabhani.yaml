- id: qatf-al-azhar-fi-marifat-al-maadin-wa-l-ahjar
  name:
    ar: قطف الأزهار في معرفة المعادن والأحجار
    en: Qatf al-Azhar fi Ma'rifat al-Ma'adin wa-l-Ahjar
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/287
      for:
        - name
        - author
  review:
    status: model-labelled
