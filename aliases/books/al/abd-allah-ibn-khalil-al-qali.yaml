- id: manar-subul-al-huda
  name:
    ar: منار سبل الهدى
    en: Manar Subul al-Huda
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/52
      for:
        - name
        - author
    - work: hadiyya
      at: 1/469
      for:
        - name
        - author
    - work: kashf
      at: 2/1827
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-mutahajjid-wa-ghunyat-al-mutaabbid
  name:
    ar: تحفة المتهجد وغنية المتعبد
    en: Tuhfat al-Mutahajjid wa-Ghunyat al-Muta'abbid
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/52
      for:
        - name
        - author
  review:
    status: model-labelled
