- id: manhaj-al-sadiqin
  name:
    ar: منهج الصادقين
    en: Manhaj al-Sadiqin
  language: fa
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: idah
      at: 2/592
      for:
        - name
        - author
    - work: hadiyya
      at: 1/815
      for:
        - name
        - author
  review:
    status: model-labelled
