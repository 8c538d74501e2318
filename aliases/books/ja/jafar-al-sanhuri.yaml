- id: al-jami-al-mufid-fi-sinaat-al-tajwid
  name:
    ar: الجامع المفيد في صناعة التجويد
    en: al-Jami al-Mufid fi Sina'at al-Tajwid
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 3/131
      for:
        - name
        - author
    - work: hadiyya
      at: 1/254
      for:
        - name
        - author
    - work: idah
      at: 1/358
      for:
        - name
        - author
  review:
    status: model-labelled
