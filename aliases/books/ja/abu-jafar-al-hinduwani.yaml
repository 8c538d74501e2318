- id: kashf-al-ghawamid-li-al-hinduwani
  name:
    ar: كشف الغوامض للهندواني
    en: Kashf al-Ghawamid li-l-Hinduwani
    translit: Kashf al-ghawāmiḍ lil-Hinduwānī
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/47
      for:
        - name
        - author
    - work: kahhala
      at: 10/244
      for:
        - name
        - author
  review:
    status: model-labelled
