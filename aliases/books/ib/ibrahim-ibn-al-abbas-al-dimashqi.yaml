- id: al-luma-fi-tahrim-al-muta
  name:
    ar: اللمعة في تحريم المتعة
    en: al-Lum'a fi Tahrim al-Mut'a
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 1/42
      for:
        - name
        - author
    - work: hadiyya
      at: 1/38
      for:
        - name
        - author
    - work: idah
      at: 2/411
      for:
        - name
        - author
  review:
    status: model-labelled
